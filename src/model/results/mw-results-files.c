#include "model/results/mw-results-files.h"

#include "io/mw-tree.h"
#include "model/results/mw-results-edits.h"
#include "programs/mw-language.h"

#define USUAL_NAME "assignment.ini"

/* A folder is looked into while the user waits, so only this far. */
#define MOST_LISTED 5000
#define MOST_READ 300

/* The command as it is printed. A function of the same name could be anybody's. */
#define SPEAKS_MMS "[\"'`]wallFront"

gboolean
mw_results_can_open (const char *path)
{
  return path != NULL && (g_file_test (path, G_FILE_TEST_IS_DIR) || mw_is_assignment (path));
}

static gboolean
is_hidden (const char *name)
{
  return *name == '.';
}

/* The sources below @folder; or NULL if there are too many files to look through. */
static GPtrArray *
list_sources (const char *folder)
{
  GPtrArray *paths = mw_tree_list_few (folder, is_hidden, MOST_LISTED);

  for (guint i = paths != NULL ? paths->len : 0; i-- > 0;)
    if (mw_language_find (paths->pdata[i]) == MW_LANGUAGE_NONE && !mw_is_header (paths->pdata[i]))
      g_ptr_array_remove_index (paths, i);
  return paths;
}

/* The mice in @folder: each of its entries that has one if there are several, and else the folder itself, or
 * none. */
static GStrv
find_mice (const char *folder)
{
  g_autoptr (GPtrArray) sources = list_sources (folder);
  g_autoptr (GPtrArray) mice = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; sources != NULL && i < sources->len && (i < MOST_READ || mice->len > 0); i++)
    {
      const char *name = sources->pdata[i];
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *text =
          g_file_test (path, G_FILE_TEST_IS_REGULAR) ? mw_language_read_source (folder, name) : NULL;
      g_autofree char *entry = g_strdup_printf ("%s/%.*s", folder, (int) strcspn (name, "/"), name);

      if (text != NULL && mw_language_matches (SPEAKS_MMS, text)
          && !g_ptr_array_find_with_equal_func (mice, entry, g_str_equal, NULL))
        g_ptr_array_add (mice, g_steal_pointer (&entry));
    }
  return g_strdupv (mice->len == 1 ? (char *[]){ (char *) folder, NULL } : (GStrv) mice->pdata);
}

static char *
find_assignment (const char *folder)
{
  g_autoptr (GPtrArray) names = mw_tree_list_top (folder, NULL);
  g_autofree char *usual = g_build_filename (folder, USUAL_NAME, NULL);

  for (guint i = 0; names != NULL && i < names->len && !g_file_test (usual, G_FILE_TEST_EXISTS); i++)
    {
      g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);

      if (g_str_has_suffix (path, ".ini") && mw_is_assignment (path))
        return g_steal_pointer (&path);
    }
  return g_steal_pointer (&usual);
}

/* Whether the assignment at @path has @key for the whole. */
static gboolean
has_key (const char *path, const char *key)
{
  g_autoptr (MwAssignment) assignment = mw_assignment_open (path, NULL);

  return assignment != NULL && g_key_file_has_key (assignment->file, MW_GROUP_WHOLE, key, NULL);
}

void
mw_results_open_path (MwResults *self, const char *path)
{
  g_return_if_fail (path != NULL);

  if (!g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      mw_results_open (self, path, NULL, has_key (path, "mice"));
      return;
    }

  g_autofree char *assignment = find_assignment (path);
  g_auto (GStrv) mice = g_file_test (assignment, G_FILE_TEST_EXISTS) ? NULL : find_mice (path);
  if (mice != NULL && *mice != NULL)
    {
      mw_results_open_mice (self);
      mw_results_add_paths (self, "mice", (const char *const *) mice);
    }
  else if (has_key (assignment, "mice"))
    mw_results_open (self, assignment, NULL, TRUE);
  else
    mw_results_open (self, assignment, has_key (assignment, "class") ? NULL : path, FALSE);
}

void
mw_results_open_mice (MwResults *self)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "mazewalk", NULL);
  g_autofree char *path = g_build_filename (folder, "mice.ini", NULL);

  g_mkdir_with_parents (folder, 0700);
  mw_results_open (self, path, NULL, TRUE);
}

static gboolean
has_programs (const char *path)
{
  if (!g_file_test (path, G_FILE_TEST_IS_DIR))
    return mw_language_find (path) != MW_LANGUAGE_NONE;

  g_autoptr (GPtrArray) sources = list_sources (path);
  return sources == NULL || sources->len > 0;
}

gboolean
mw_results_take_dropped (MwResults *self, const char *const *paths)
{
  g_return_val_if_fail (paths != NULL && *paths != NULL, FALSE);

  if (mw_is_assignment (*paths))
    return FALSE;
  if (!has_programs (*paths))
    mw_results_add_paths (self, "mazes", paths);
  else if (mw_results_is_for_mice (self))
    mw_results_add_paths (self, "mice", paths);
  else
    return FALSE;
  return TRUE;
}
