#include "classes/mw-class.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "core/mw-error.h"
#include "io/mw-tree.h"

/* Anything else is someone's work, and gets a row even if it cannot be built. */
#define NO_STUDENT                                                                                           \
  "(?i)\\.(txt|md|csv|json|ini|html|h|hpp|o|class|pyc)$|~$|^(readme|licen[cs]e|makefile|__pycache__|__"      \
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
shorten_names (MwClass *class)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int pass = 0; pass < 2; pass++)
    for (guint i = 0; i < class->students->len; i++)
      {
        MwStudent *student = mw_class_get (class, i);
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

MwClass *
mw_class_open (const char *folder, const char *const *others, GError **error)
{
  g_return_val_if_fail (folder != NULL && others != NULL, NULL);

  if (g_file_test (folder, G_FILE_TEST_IS_REGULAR))
    {
      mw_fail (error, MW_ERROR_INVALID,
               _ ("“%s” is a file; a class is a folder with a file or a folder for each student"), folder);
      return NULL;
    }

  g_autoptr (GPtrArray) names = mw_tree_list_top (folder, error);
  g_autoptr (MwClass) class = g_new (MwClass, 1);

  *class =
      (MwClass){ g_array_new (FALSE, FALSE, sizeof (MwStudent)), g_ptr_array_new_with_free_func (g_free) };
  for (guint i = 0; names != NULL && i < names->len; i++)
    {
      const char *name = names->pdata[i];
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (*name == '.' || is_among (path, others))
        continue;
      if (g_regex_match_simple (NO_STUDENT, name, G_REGEX_RAW, 0) || is_feedback (path))
        g_ptr_array_add (class->skipped, g_steal_pointer (&path));
      else
        g_array_append_vals (class->students, &(MwStudent){ g_strdup (name), g_steal_pointer (&path) }, 1);
    }
  if (names != NULL && class->students->len == 0)
    mw_fail (error, MW_ERROR_INVALID, _ ("there are no programs in “%s”"), folder);
  shorten_names (class);
  return class->students->len > 0 ? g_steal_pointer (&class) : NULL;
}

void
mw_class_free (MwClass *class)
{
  g_return_if_fail (class != NULL);

  for (guint i = 0; i < class->students->len; i++)
    {
      MwStudent *student = mw_class_get (class, i);

      for (guint j = 0; student->papers != NULL && j < student->task->exercises->len; j++)
        {
          g_clear_pointer (&student->papers[j].findings, g_array_unref);
          g_free (student->papers[j].excerpt);
        }
      g_strfreev (student->notes);
      g_free (student->papers);
      g_free (student->name);
      g_free (student->path);
    }
  g_array_unref (class->students);
  g_ptr_array_unref (class->skipped);
  g_free (class);
}

/* The real path of @path, whose last parts need not be there yet. */
static char *
find_real_path (const char *path)
{
  char *known = g_canonicalize_filename (path, NULL);
  char *real = realpath (path, NULL);

  while (real == NULL)
    {
      g_autofree char *longer = known;

      known = g_path_get_dirname (longer);
      real = realpath (known, NULL);
    }
  g_free (known);
  return real;
}

gboolean
mw_class_check_spares (const MwClass *class, const char *path, GError **error)
{
  g_return_val_if_fail (class != NULL, FALSE);

  g_autofree char *written = path != NULL ? find_real_path (path) : NULL;

  for (guint i = 0; written != NULL && i < class->students->len; i++)
    {
      const MwStudent *student = mw_class_get (class, i);
      g_autofree char *own = realpath (student->path, NULL);

      if (own != NULL && mw_tree_holds (own, written))
        return mw_fail (error, MW_ERROR_INVALID,
                        _ ("“%s” is, or lies in, what %s has handed in; choose another name"), path,
                        student->name);
    }
  return TRUE;
}

void
mw_class_hide (const MwClass *class, MwLimits *limits)
{
  g_return_if_fail (class != NULL && limits != NULL);

  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_auto (GStrv) before = limits->hidden;

  if (before != NULL)
    g_strv_builder_addv (paths, (const char **) before);
  for (guint i = 0; i < class->students->len; i++)
    if (g_file_test (mw_class_get (class, i)->path, G_FILE_TEST_IS_SYMLINK))
      g_strv_builder_add (paths, mw_class_get (class, i)->path);
  limits->hidden = g_strv_builder_end (paths);
}

GPtrArray *
mw_class_list_columns (const MwClass *class)
{
  g_return_val_if_fail (class != NULL, NULL);

  GPtrArray *names = g_ptr_array_new ();
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < class->students->len; i++)
    {
      const GPtrArray *columns = mw_class_get (class, i)->task->columns;

      for (guint j = 0; j < columns->len; j++)
        if (g_hash_table_add (known, ((MwColumn *) columns->pdata[j])->name))
          g_ptr_array_add (names, ((MwColumn *) columns->pdata[j])->name);
    }
  return names;
}

const MwFinding *
mw_student_find (const MwStudent *student, const char *name)
{
  g_return_val_if_fail (student != NULL && name != NULL, NULL);

  const MwColumn *column = g_hash_table_lookup (student->task->columns_by_name, name);

  return column != NULL ? mw_student_get_finding (student, column) : NULL;
}

MwTotal
mw_student_get_total (const MwStudent *student)
{
  MwTotal total = { .all = student->task->columns->len };

  for (guint i = 0; i < total.all; i++)
    {
      MwVerdict verdict = mw_student_get_finding (student, student->task->columns->pdata[i])->verdict;

      total.valid += verdict == MW_VERDICT_VALID;
      total.to_look_at += mw_verdict_needs_look (verdict);
    }
  return total;
}

char *
mw_total_to_string (MwTotal total)
{
  return total.to_look_at > 0 ? g_strdup_printf ("%u to %u", total.valid, total.valid + total.to_look_at)
                              : g_strdup_printf ("%u", total.valid);
}
