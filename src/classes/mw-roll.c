#include "classes/mw-roll.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"
#include "io/mw-tree.h"

/* Anything else is someone's work, and gets a row even if it cannot be built. */
#define NO_STUDENT                                                                                           \
  "(?i)\\.(txt|md|csv|json|ini|html|h|hpp|o|class|pyc)$|~$|^(readme|licen[cs]e|makefile|mazes(-\\d+)?|__"    \
  "pycache__|__"                                                                                             \
  "macosx)$"

static gboolean
is_among (const char *path, const char *const *others)
{
  for (; *others != NULL; others++)
    if (mw_tree_is_same (path, *others))
      return TRUE;
  return FALSE;
}

/* Whether @path is a folder of the pages that an earlier grading wrote. */
static gboolean
is_feedback (const char *path)
{
  g_autoptr (GPtrArray) names = mw_tree_list_top (path, NULL);

  for (guint i = 0; names != NULL && i < names->len; i++)
    if (!g_str_has_suffix (names->pdata[i], ".html"))
      return FALSE;
  return names != NULL && names->len > 1
         && g_ptr_array_find_with_equal_func (names, "index.html", g_str_equal, NULL);
}

/* Names lose their extensions, except where two would then be the same. */
static void
shorten_names (GArray *roll)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int pass = 0; pass < 2; pass++)
    for (guint i = 0; i < roll->len; i++)
      {
        MwRollEntry *student = &g_array_index (roll, MwRollEntry, i);
        char *dot = g_file_test (student->path, G_FILE_TEST_IS_DIR) ? NULL : strrchr (student->name, '.');
        g_autofree char *stem =
            g_strndup (student->name, dot != NULL ? (gsize) (dot - student->name) : strlen (student->name));
        guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, stem));

        if (pass == 1 && count == 1 && dot != NULL)
          *dot = '\0';
        if (pass == 0)
          g_hash_table_insert (counts, g_steal_pointer (&stem), GUINT_TO_POINTER (count + 1));
        if (pass == 0 && dot != NULL)
          g_hash_table_insert (counts, g_strdup (student->name), GUINT_TO_POINTER (2));
      }
}

static void
clear_entry (gpointer entry)
{
  g_free (((MwRollEntry *) entry)->name);
  g_free (((MwRollEntry *) entry)->path);
}

GArray *
mw_roll_read (const char *folder, const char *const *others, const MwReporter *reporter, GError **error)
{
  g_return_val_if_fail (folder != NULL && others != NULL && reporter != NULL, NULL);

  if (g_file_test (folder, G_FILE_TEST_IS_REGULAR))
    {
      mw_fail (error, MW_ERROR_INVALID,
               _ ("“%s” is a file; a class is a folder with a file or a folder for each student"), folder);
      return NULL;
    }

  g_autoptr (GPtrArray) names = mw_tree_list_top (folder, error);
  g_autoptr (GArray) roll = g_array_new (FALSE, FALSE, sizeof (MwRollEntry));

  g_array_set_clear_func (roll, clear_entry);
  for (guint i = 0; names != NULL && i < names->len; i++)
    {
      const char *name = names->pdata[i];
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (*name == '.' || is_among (path, others))
        continue;
      if (g_regex_match_simple (NO_STUDENT, name, G_REGEX_RAW, 0) || is_feedback (path))
        mw_reporter_warn (reporter, path, _ ("this is no program, and has no row"));
      else
        g_array_append_vals (roll, &(MwRollEntry){ g_strdup (name), g_steal_pointer (&path) }, 1);
    }
  if (names != NULL && roll->len == 0)
    mw_fail (error, MW_ERROR_INVALID, _ ("there are no programs in “%s”"), folder);
  shorten_names (roll);
  return roll->len > 0 ? g_steal_pointer (&roll) : NULL;
}
