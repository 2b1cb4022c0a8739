#include "programs/mw-class.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/mw-error.h"
#include "io/mw-tree.h"
#include "programs/mw-parallel.h"

/* Anything else is someone's work, and gets a row even if it cannot be built. */
#define NO_STUDENT                                                                                           \
  "(?i)\\.(txt|md|csv|json|html|h|hpp|o|class|pyc)$|~$|^(readme|licen[cs]e|makefile|__pycache__|__macosx)$"

/* The share of the time that building takes, for the progress bar. */
#define BUILDING 0.4

typedef struct
{
  MwClass *class;
  const GPtrArray *exercises;
  const MwProgramOptions *options;
  gboolean wants_excerpts;
} Grading;

static gboolean
is_among (const char *path, const char *const *others)
{
  GStatBuf own, other;

  for (; g_stat (path, &own) == 0 && *others != NULL; others++)
    if (g_stat (*others, &other) == 0 && own.st_dev == other.st_dev && own.st_ino == other.st_ino)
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

      for (guint j = 0; j < class->n_exercises; j++)
        {
          g_clear_pointer (&student->papers[j].findings, g_array_unref);
          g_free (student->papers[j].excerpt);
        }
      g_free (student->papers);
      g_free (student->name);
      g_free (student->path);
    }
  g_array_unref (class->students);
  g_ptr_array_unref (class->skipped);
  g_free (class);
}

static gboolean
build (guint index, gpointer data, const MwProgress *progress, GError **error)
{
  const Grading *grading = data;
  MwStudent *student = mw_class_get (grading->class, index);

  student->program = mw_program_build (student->path, TRUE, grading->options, progress, error);
  return student->program != NULL;
}

static gboolean
run (guint index, gpointer data, const MwProgress *progress, GError **error)
{
  const Grading *grading = data;
  guint exercise = index % grading->exercises->len;
  const MwStudent *student = mw_class_get (grading->class, index / grading->exercises->len);
  MwPaper *paper = &student->papers[exercise];
  g_autoptr (MwListing) listing = NULL;

  paper->findings = mw_exercise_judge (grading->exercises->pdata[exercise], student->program,
                                       grading->wants_excerpts ? &listing : NULL, progress, error);
  for (guint i = 0; paper->findings != NULL && i < paper->findings->len; i++)
    {
      MwFinding *finding = &g_array_index (paper->findings, MwFinding, i);

      if (finding->verdict != MW_VERDICT_VALID && listing != NULL && paper->excerpt == NULL)
        paper->excerpt = mw_listing_excerpt (listing, finding->fault.line);
      else
        g_clear_pointer (&finding->script, g_bytes_unref);
    }
  return paper->findings != NULL;
}

gboolean
mw_class_grade (MwClass *class, const GPtrArray *exercises, const MwProgramOptions *options,
                gboolean wants_excerpts, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (class->n_exercises == 0 && exercises->len > 0, FALSE);

  Grading grading = { class, exercises, options, wants_excerpts };
  guint count = class->students->len;

  class->n_exercises = exercises->len;
  for (guint i = 0; i < count; i++)
    mw_class_get (class, i)->papers = g_new0 (MwPaper, exercises->len);

  gboolean is_done = mw_parallel_run (build, count, &grading, progress, 0, BUILDING, error)
                     && mw_parallel_run (run, count * exercises->len, &grading, progress, BUILDING, 1, error);
  for (guint i = 0; i < count; i++)
    g_clear_pointer (&mw_class_get (class, i)->program, mw_program_free);
  return is_done;
}

guint
mw_class_count_valid (const MwClass *class, const MwStudent *student)
{
  g_return_val_if_fail (class != NULL && student != NULL, 0);

  guint count = 0;

  for (const MwPaper *paper = student->papers; paper < student->papers + class->n_exercises; paper++)
    for (guint i = 0; i < paper->findings->len; i++)
      count += g_array_index (paper->findings, MwFinding, i).verdict == MW_VERDICT_VALID;
  return count;
}
