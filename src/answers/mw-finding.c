#include "answers/mw-finding.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"

static const char *const kind_ids[] = { NULL, "frames", "picture", "cells", "compass", "turns" };

MwAnswerOptions
mw_answer_options_copy (const MwAnswerOptions *options)
{
  MwAnswerOptions copy = *options;

  copy.no_path = g_strdupv (options->no_path);
  copy.ignored = g_strdupv (options->ignored);
  return copy;
}

void
mw_answer_options_clear (MwAnswerOptions *options)
{
  g_clear_pointer (&options->no_path, g_strfreev);
  g_clear_pointer (&options->ignored, g_strfreev);
}

const MwAlgorithm *
mw_answer_options_get_solver (const MwAnswerOptions *options)
{
  g_return_val_if_fail (options != NULL, NULL);

  return options->as.algorithm == NULL && options->has_turn_cost ? &mw_solver_turning : options->as.algorithm;
}

MwTurning
mw_answer_options_get_turning (const MwAnswerOptions *options)
{
  g_return_val_if_fail (options != NULL, (MwTurning){ 0 });

  if (mw_answer_options_get_solver (options) != &mw_solver_turning)
    return (MwTurning){ 0 };
  return (MwTurning){ TRUE, options->as.turning.hundredths, options->facing };
}

void
mw_finding_clear (MwFinding *finding)
{
  g_clear_pointer (&finding->fault.message, g_free);
  g_clear_pointer (&finding->assumed, g_free);
  g_clear_pointer (&finding->script, g_bytes_unref);
}

GArray *
mw_findings_new (guint count)
{
  GArray *findings = g_array_new (FALSE, TRUE, sizeof (MwFinding));

  g_array_set_clear_func (findings, (GDestroyNotify) mw_finding_clear);
  g_array_set_size (findings, count);
  for (guint i = 0; i < count; i++)
    g_array_index (findings, MwFinding, i).moves = MW_NO_COUNT;
  return findings;
}

void
mw_findings_fail (GArray *findings, MwVerdict verdict, guint64 line, const char *message)
{
  for (guint i = 0; i < findings->len; i++)
    mw_finding_fail (&g_array_index (findings, MwFinding, i), verdict, (MwFault){ .line = line }, "%s",
                     message);
}

static void
set_fault (MwFinding *finding, MwVerdict verdict, MwFault place, const char *format, va_list arguments)
{
  place.message = g_strdup_vprintf (format, arguments);
  g_free (finding->fault.message);
  finding->verdict = verdict;
  finding->fault = place;
}

void
mw_finding_fail (MwFinding *finding, MwVerdict verdict, MwFault place, const char *format, ...)
{
  va_list arguments;

  if (mw_finding_has_fault (finding))
    return;
  va_start (arguments, format);
  set_fault (finding, verdict, place, format, arguments);
  va_end (arguments);
}

void
mw_finding_overrule (MwFinding *finding, MwVerdict verdict, MwFault place, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  set_fault (finding, verdict, place, format, arguments);
  va_end (arguments);
}

void
mw_finding_abort (MwFinding *finding, const GError *error)
{
  mw_finding_fail (finding, MW_VERDICT_UNREADABLE, (MwFault){ 0 }, "%s",
                   error != NULL ? error->message : _ ("there is not enough memory"));
}

void
mw_finding_add_hint (MwFinding *finding, const char *hint)
{
  g_autofree char *message = finding->fault.message;

  finding->fault.message = g_strconcat (message, "; ", hint, NULL);
}

char *
mw_finding_describe (const MwFinding *finding)
{
  const MwFault *fault = &finding->fault;

  if (finding->verdict == MW_VERDICT_UNANSWERED && fault->message == NULL)
    return g_strdup (_ ("There is no answer to this maze."));
  if (finding->verdict == MW_VERDICT_UNREADABLE)
    return g_strdup_printf (_ ("The answer cannot be judged: %s."), fault->message);
  if (finding->verdict == MW_VERDICT_NOT_RUN)
    return g_strdup_printf (_ ("The program has no verdict yet: %s."), fault->message);
  if (finding->verdict == MW_VERDICT_WRONG)
    return g_strdup_printf (_ ("The answer is wrong at line %llu: %s."), (MwCount) fault->line,
                            fault->message);
  if (finding->verdict != MW_VERDICT_VALID)
    return g_strdup_printf (_ ("There is no answer: %s."), fault->message);
  if (finding->moves == MW_NO_COUNT)
    return g_strdup (_ ("The answer is valid: there is no path."));
  if (finding->cost > finding->least_cost && finding->moves <= finding->shortest)
    return g_strdup (_ ("The answer is valid, but another path costs less."));
  return g_strdup_printf (ngettext ("The answer is valid: %llu move, where the shortest path has %llu.",
                                    "The answer is valid: %llu moves, where the shortest path has %llu.",
                                    finding->moves),
                          finding->moves, finding->shortest);
}

const char *
mw_kind_get_id (MwAnswerKind kind)
{
  return kind_ids[kind];
}

gboolean
mw_kind_parse (MwAnswerKind *kind, const char *id, GError **error)
{
  for (*kind = MW_KIND_FRAMES; *kind <= MW_KIND_TURNS; ++*kind)
    if (g_ascii_strcasecmp (id, kind_ids[*kind]) == 0)
      return TRUE;
  return mw_fail (error, MW_ERROR_INVALID,
                  _ ("there is no kind “%s”; the kinds are frames, picture, cells, compass and turns"), id);
}

const char *
mw_verdict_get_id (MwVerdict verdict)
{
  static const char *const ids[] = { "unanswered", "valid",     "unreadable",      "wrong",  "not-built",
                                     "crashed",    "timed-out", "too-much-output", "not-run" };

  return ids[verdict];
}
