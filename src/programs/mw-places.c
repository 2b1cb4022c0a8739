#include "programs/mw-places.h"

#include "programs/mw-language.h"

/* Another maze of the same course differs in its size and perhaps its marks, but in few other characters. */
#define LEAST_LIKENESS 0.9

static gboolean
has_name (GPtrArray *names, const char *name)
{
  return g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL);
}

static guint
count_files (const MwOutcome *outcome)
{
  return outcome->activity.files != NULL ? outcome->activity.files->len : 0;
}

static const MwFileUse *
get_file (const MwOutcome *outcome, guint index)
{
  return &g_array_index (outcome->activity.files, MwFileUse, index);
}

/* For require ("./lib"), Node.js looks for "lib" before "lib.js". */
static gboolean
is_missing (const MwHandover *handover, const MwProgram *program, const char *name)
{
  g_autofree char *module = g_strconcat (name, ".js", NULL);

  return !has_name (handover->places, name) && !has_name (program->paths, name)
         && !has_name (program->paths, module);
}

/* Whether the program's own file @name is made of the characters of the maze in @text. */
static gboolean
is_like_maze (const MwProgram *program, const char *name, GBytes *text)
{
  g_autofree char *path = g_build_filename (program->folder, name, NULL);
  g_autofree char *own = NULL;
  gsize own_size, size, n_alike = 0;
  const guchar *maze = g_bytes_get_data (text, &size);
  gboolean is_in_maze[256] = { ['\r'] = TRUE };

  if (!g_file_get_contents (path, &own, &own_size, NULL) || own_size == 0)
    return FALSE;
  for (gsize i = 0; i < size; i++)
    is_in_maze[maze[i]] = TRUE;
  for (gsize i = 0; i < own_size; i++)
    n_alike += is_in_maze[(guchar) own[i]];
  return (double) n_alike >= LEAST_LIKENESS * (double) own_size;
}

/* A program that asks for a name, and has the maze as its input, tries to open a file called "#####". */
static gboolean
is_taken_from_input (const MwHandover *handover, const MwOutcome *outcome, const char *name, GBytes *text)
{
  gsize size;
  const char *maze = g_bytes_get_data (text, &size);
  g_autofree char *beginning = g_strchug (g_strndup (maze, MIN (size, 64)));

  beginning[MIN (strcspn (beginning, " \t\r\n"), 4)] = '\0';
  return handover->lines == NULL && outcome->activity.has_read_input && strstr (name, beginning) != NULL;
}

/* A program that asks for a number first leaves only the rest of a line for the name: "aze.txt", or "\n". */
static gboolean
is_rest_of_line (const MwHandover *handover, const char *name)
{
  return handover->lines != NULL && (g_str_has_suffix (handover->places->pdata[0], name) || *name == '\n');
}

static gboolean
lacks_folder (const MwHandover *handover, const MwProgram *program, const char *name)
{
  g_autofree char *folder = g_path_get_dirname (name);

  return !mw_language_matches ("^[./]+$", folder) && !has_name (program->paths, folder)
         && !has_name (handover->outputs, name) && !has_name (handover->places, name);
}

gboolean
mw_places_add_wanted (MwHandover *handover, const MwOutcome *outcome, const MwProgram *program, GBytes *text)
{
  g_return_val_if_fail (handover != NULL && outcome != NULL, FALSE);

  guint n_before = handover->places->len + handover->outputs->len;
  gboolean is_content =
      outcome->has_opened_maze && mw_outcome_has_answer (outcome) && outcome->failure == NULL;
  gboolean has_missed = mw_places_has_missed (handover, outcome, program);

  for (guint i = 0; i < count_files (outcome); i++)
    {
      const MwFileUse *use = get_file (outcome, i);
      /* What it only looks for may be a folder or an old result, so that comes last. */
      gboolean is_sought = use->is_read || (!use->is_written && !has_missed && !outcome->has_opened_maze);

      if (has_name (handover->places, use->name) || is_taken_from_input (handover, outcome, use->name, text)
          || is_rest_of_line (handover, use->name))
        continue;
      if (is_missing (handover, program, use->name) ? is_sought && !is_content
                                                    : use->is_read && is_like_maze (program, use->name, text))
        g_ptr_array_add (handover->places, g_strdup (use->name));
      else if (use->is_written && !is_content && lacks_folder (handover, program, use->name))
        g_ptr_array_add (handover->outputs, g_strdup (use->name));
    }
  return handover->places->len + handover->outputs->len > n_before;
}

GPtrArray *
mw_places_list_own (const MwOutcome *outcome, const MwProgram *program)
{
  g_return_val_if_fail (outcome != NULL && program != NULL, NULL);

  GPtrArray *names = g_ptr_array_new ();

  for (guint i = 0; i < count_files (outcome); i++)
    if (get_file (outcome, i)->is_read && has_name (program->paths, get_file (outcome, i)->name)
        && g_strcmp0 (get_file (outcome, i)->name, program->main_path) != 0)
      g_ptr_array_add (names, get_file (outcome, i)->name);
  return names;
}

gboolean
mw_places_has_missed (const MwHandover *handover, const MwOutcome *outcome, const MwProgram *program)
{
  g_return_val_if_fail (handover != NULL && outcome != NULL, FALSE);

  for (guint i = 0; i < count_files (outcome); i++)
    if (get_file (outcome, i)->is_read && is_missing (handover, program, get_file (outcome, i)->name))
      return TRUE;
  return FALSE;
}
