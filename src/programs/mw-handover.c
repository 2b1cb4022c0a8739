#include "programs/mw-handover.h"

#include <glib/gi18n.h>

#define USUAL_MAZE_NAME "maze.txt"
#define USUAL_ANSWER_NAME "answer.txt"

MwHandover *
mw_handover_new (const MwProgramOptions *options)
{
  g_return_val_if_fail (options != NULL, NULL);

  MwHandover *handover = g_new (MwHandover, 1);

  *handover =
      (MwHandover){ g_ptr_array_new_with_free_func (g_free), g_ptr_array_new_with_free_func (g_free), 1,
                    g_strdupv (options->input), options->input != NULL ? MW_TYPING_LINES : MW_TYPING_NONE };
  g_ptr_array_add (handover->places,
                   g_strdup (options->maze_name != NULL ? options->maze_name : USUAL_MAZE_NAME));
  return handover;
}

static gpointer
copy_name (gconstpointer name, gpointer unused)
{
  return g_strdup (name);
}

MwHandover *
mw_handover_copy (const MwHandover *handover)
{
  g_return_val_if_fail (handover != NULL, NULL);

  MwHandover *copy = g_memdup2 (handover, sizeof *handover);

  copy->places = g_ptr_array_copy (handover->places, copy_name, NULL);
  copy->outputs = g_ptr_array_copy (handover->outputs, copy_name, NULL);
  copy->lines = g_strdupv (handover->lines);
  return copy;
}

void
mw_handover_free (MwHandover *handover)
{
  g_return_if_fail (handover != NULL);

  g_ptr_array_unref (handover->places);
  g_ptr_array_unref (handover->outputs);
  g_strfreev (handover->lines);
  g_free (handover);
}

void
mw_handover_type (MwHandover *handover, const char *const *lines)
{
  g_return_if_fail (handover != NULL);

  GStrv copy = g_strdupv ((GStrv) lines);

  g_strfreev (handover->lines);
  handover->lines = copy;
  handover->typing = MW_TYPING_WITH_ENTER;
}

/* The lines to type, each followed by @end. */
static GString *
join_lines (const MwHandover *handover, const char *end)
{
  GString *text = g_string_new (NULL);

  for (char **line = handover->lines; *line != NULL; line++)
    g_string_append (g_string_append (text, *line), end);
  g_string_replace (text, MW_MAZE_WORD, handover->places->pdata[0], 0);
  return text;
}

gboolean
mw_handover_prepare (const MwHandover *handover, const MwProgram *program, GBytes *text, MwProcess *process,
                     GError **error)
{
  g_return_val_if_fail (handover != NULL && program != NULL && text != NULL, FALSE);

  const char *answer_name = program->options->answer_name;
  const char *arguments[] = { handover->places->pdata[0],
                              answer_name != NULL ? answer_name : USUAL_ANSWER_NAME, NULL };
  g_autoptr (GBytes) input =
      handover->lines != NULL ? g_string_free_to_bytes (join_lines (handover, "\n")) : g_bytes_ref (text);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  arguments[handover->n_arguments] = NULL;
  g_ptr_array_extend (names, handover->places, NULL, NULL);
  g_ptr_array_extend (names, handover->outputs, NULL, NULL);
  /* An answer that was handed in with the program is not its work, so that file is removed. */
  if (answer_name != NULL && !g_str_equal (answer_name, handover->places->pdata[0]))
    g_ptr_array_add (names, (gpointer) answer_name);

  *process = (MwProcess){ .command = { .names = (const char *const *) names->pdata,
                                       .given_size = handover->places->len * g_bytes_get_size (text) },
                          .input = input,
                          .typing = handover->typing,
                          .is_watched = TRUE };

  gboolean is_ready = mw_program_prepare (program, arguments, process, error);
  for (guint i = 0; is_ready && i < names->len; i++)
    is_ready =
        mw_scratch_put (process->scratch, names->pdata[i], i < handover->places->len ? text : NULL, error);
  process->command.names = NULL;
  process->input = NULL;
  return is_ready;
}

void
mw_notes_add (GStrvBuilder *notes, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *note = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_strv_builder_add (notes, note);
}

void
mw_handover_describe (const MwHandover *handover, const MwProgram *program, GStrvBuilder *notes)
{
  g_return_if_fail (handover != NULL && program != NULL);

  const char *name = handover->places->pdata[0];

  if (program->options->maze_name == NULL && !g_str_equal (name, USUAL_MAZE_NAME))
    mw_notes_add (notes, _ ("It refuses other extensions, so the maze was called “%s”."), name);
  if (handover->n_arguments == 0)
    mw_notes_add (notes, _ ("It was run without an argument."));
  if (handover->n_arguments == 2)
    mw_notes_add (notes, _ ("It was given a second argument, to name its answer."));
  for (guint i = 1; i < handover->places->len; i++)
    mw_notes_add (
        notes,
        g_ptr_array_find_with_equal_func (program->paths, handover->places->pdata[i], g_str_equal, NULL)
            ? _ ("It reads its own “%s”, so the maze was put in that file's place.")
            : _ ("It looks for “%s”, so the maze was put there."),
        (const char *) handover->places->pdata[i]);
  for (guint i = 0; i < handover->outputs->len; i++)
    mw_notes_add (notes, _ ("It writes “%s”, so a folder was made for that."),
                  (const char *) handover->outputs->pdata[i]);
  if (program->options->input == NULL && handover->lines != NULL && *handover->lines != NULL)
    {
      g_autoptr (GString) typed = join_lines (handover, " ⏎ ");

      mw_notes_add (notes, _ ("It asks, so this was typed: %s."), g_strchomp (typed->str));
    }
  else if (handover->typing == MW_TYPING_WITH_ENTER)
    mw_notes_add (notes, _ ("Enter was pressed whenever it waited."));
}
