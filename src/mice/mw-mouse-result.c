#include "mice/mw-mouse-result.h"

#include <glib/gi18n.h>

MwMouseResult *
mw_mouse_result_new (void)
{
  MwMouseResult *result = g_new (MwMouseResult, 1);

  *result = (MwMouseResult){ { .shortest = MW_NO_COUNT,
                               .score = MW_UNSOLVED_SCORE,
                               .best_run = MW_NO_FIGURE,
                               .best_possible = MW_NO_FIGURE },
                             g_array_new (FALSE, FALSE, sizeof (MwMouseRun)) };
  return result;
}

void
mw_mouse_result_free (MwMouseResult *result)
{
  g_return_if_fail (result != NULL);

  g_array_unref (result->runs);
  g_free (result->trouble);
  g_free (result->garbled);
  g_clear_pointer (&result->log, mw_listing_free);
  g_clear_pointer (&result->script, g_bytes_unref);
  g_clear_pointer (&result->lines, g_array_unref);
  g_free (result);
}

const char *
mw_mouse_ending_get_id (MwMouseEnding ending)
{
  static const char *const ids[] = { "exit", "goal", "limit", "timed-out", "crashed", "not-built" };

  g_return_val_if_fail (ending < G_N_ELEMENTS (ids), NULL);

  return ids[ending];
}

double
mw_mouse_figures_get_ratio (const MwMouseFigures *figures)
{
  g_return_val_if_fail (figures != NULL, MW_NO_FIGURE);

  return figures->best_run > 0 && figures->best_possible > 0 ? figures->best_run / figures->best_possible
                                                             : MW_NO_FIGURE;
}

/* A mouse that wanders for long can score more than one that never arrives, and is still the better. */
int
mw_mouse_figures_compare (const MwMouseFigures *one, const MwMouseFigures *other)
{
  g_return_val_if_fail (one != NULL && other != NULL, 0);

  if (one->has_reached != other->has_reached)
    return one->has_reached ? -1 : 1;
  return (one->score > other->score) - (one->score < other->score);
}

G_GNUC_PRINTF (2, 3)
static void
add_sentence (GString *text, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (text->len > 0 ? g_string_append_c (text, ' ') : text, format, arguments);
  va_end (arguments);
}

char *
mw_mouse_result_describe (const MwMouseResult *result)
{
  g_return_val_if_fail (result != NULL, NULL);

  const MwMouseFigures *figures = &result->figures;

  if (figures->ending == MW_MOUSE_NOT_BUILT)
    return g_strdup_printf (_ ("The mouse was not run: %s."), result->trouble);

  GString *text = g_string_new (NULL);
  if (figures->has_reached)
    add_sentence (text, _ ("The mouse reached the goal, with a score of %g."), figures->score);
  else
    add_sentence (text, "%s",
                  figures->is_misled ? _ ("The mouse stopped in the centre, which is not this maze's goal.")
                                     : _ ("The mouse did not reach the goal."));
  if (mw_mouse_figures_get_ratio (figures) != MW_NO_FIGURE)
    add_sentence (text, _ ("Its best run, %g, is %.2f times the best possible, %g."), figures->best_run,
                  mw_mouse_figures_get_ratio (figures), figures->best_possible);
  if (result->garbled != NULL)
    add_sentence (text, _ ("“%s” is no command, and got no reply."), result->garbled);
  if (figures->ending == MW_MOUSE_AT_LIMIT)
    add_sentence (text, "%s", _ ("It does not exit, and was stopped."));
  if (result->trouble != NULL)
    add_sentence (text, _ ("The run ended because %s."), result->trouble);
  return g_string_free (text, FALSE);
}
