#include "classes/mw-class.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "classes/mw-roll.h"
#include "core/mw-error.h"
#include "io/mw-tree.h"
#include "options/mw-assigning.h"

typedef struct
{
  const MwReporter *reporter;
  GHashTable *bad_files; /* the names of those that have been reported */
  gboolean is_common;    /* the task of the whole class is being made */
} Listener;

/* What is amiss with a maze is said once, and not again for each student's own task. */
static gboolean
hear_once (const char *name, const MwDiagnostics *diagnostics, gboolean is_needed, gpointer data)
{
  const Listener *listener = data;
  gboolean is_news = mw_diagnostics_have_errors (diagnostics)
                         ? g_hash_table_add (listener->bad_files, g_strdup (name))
                         : listener->is_common;

  return !is_news || listener->reporter->hear (name, diagnostics, is_needed, listener->reporter->data);
}

static MwTask *
make_own_task (const MwTyped *common, const MwAssignment *assignment, const char *student,
               const MwReporter *reporter, GError **error)
{
  g_autoptr (MwTyped) typed = mw_typed_copy (common);
  g_autoptr (GError) failure = NULL;
  g_autofree char *group = g_strconcat (MW_GROUP_STUDENT, student, NULL);

  if (!mw_assignment_fill_in (assignment, group, typed, error))
    return NULL;

  MwTask *task = mw_task_new (typed, assignment, reporter, &failure);
  if (failure != NULL)
    mw_assignment_refuse (assignment, group, error, "%s", failure->message);
  else if (task == NULL)
    mw_fail (error, MW_ERROR_INVALID, _ ("the mazes of “%s” cannot be used"), student);
  return task;
}

/* Makes the common task, and then one for each of the @groups. */
static gboolean
make_tasks (MwClass *class, const MwTyped *typed, const MwAssignment *assignment, GStrv groups,
            const MwReporter *reporter, GError **error)
{
  g_autoptr (GStrvBuilder) inputs = g_strv_builder_new ();
  g_autoptr (GHashTable) bad_files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i <= g_strv_length (groups); i++)
    {
      MwReporter once = { hear_once, &(Listener){ reporter, bad_files, i == 0 }, reporter->progress };
      MwTask *task = i == 0 ? mw_task_new (typed, assignment, &once, error)
                            : make_own_task (typed, assignment, groups[i - 1], &once, error);

      if (task == NULL)
        return FALSE;
      g_ptr_array_add (class->tasks, task);
      mw_task_list_paths (task, inputs);
    }
  if (assignment != NULL)
    g_strv_builder_add (inputs, assignment->path);
  class->inputs = g_strv_builder_end (inputs);
  return TRUE;
}

static gboolean
add_students (MwClass *class, const char *folder, const char *const *others, const MwReporter *reporter,
              GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_addv (builder, (const char **) others);
  g_strv_builder_addv (builder, (const char **) class->inputs);

  g_auto (GStrv) known = g_strv_builder_end (builder);
  g_autoptr (GArray) roll = mw_roll_read (folder, (const char *const *) known, reporter, error);
  for (guint i = 0; roll != NULL && i < roll->len; i++)
    {
      const MwRollEntry *entry = &g_array_index (roll, MwRollEntry, i);

      g_array_append_vals (
          class->students,
          &(MwStudent){ g_strdup (entry->name), g_strdup (entry->path), class->tasks->pdata[0] }, 1);
    }
  return roll != NULL;
}

/* A @group may name its student with the file's extension, or without. Returns whether it names any. */
static gboolean
give_task (const MwClass *class, const char *group, const MwTask *task)
{
  gboolean is_used = FALSE;

  for (guint i = 0; i < class->students->len; i++)
    {
      MwStudent *student = mw_class_get (class, i);
      g_autofree char *file = g_path_get_basename (student->path);
      g_autofree char *by_name = mw_assignment_name_group ("", student->name);
      g_autofree char *by_file = mw_assignment_name_group ("", file);

      if (!g_str_equal (group, by_name) && !g_str_equal (group, by_file))
        continue;
      student->task = task;
      is_used = TRUE;
    }
  return is_used;
}

static gboolean
read_verdicts_of (MwStudent *student, const MwAssignment *assignment, GHashTable *unused,
                  const MwReporter *reporter, GError **error)
{
  for (guint i = 0; i < student->task->columns->len && g_hash_table_size (unused) > 0; i++)
    {
      const MwColumn *column = student->task->columns->pdata[i];
      g_autofree char *group = mw_set_verdict_name_group (student->name, column->name);

      if (!g_hash_table_remove (unused, group + strlen (MW_GROUP_VERDICT)))
        continue;
      if (!mw_student_read_said (student, column, assignment, error))
        return FALSE;
      if (mw_student_get_said (student, column)->has_lapsed)
        mw_reporter_warn (
            reporter, assignment->path,
            _ ("what was said of %s in %s has lapsed, since the submission or the maze has changed"),
            student->name, column->name);
    }
  return TRUE;
}

static gboolean
read_verdicts (const MwClass *class, const MwAssignment *assignment, const MwReporter *reporter,
               GError **error)
{
  g_auto (GStrv) names = mw_assignment_list_names (assignment, MW_GROUP_VERDICT);
  g_autoptr (GHashTable) unused = g_hash_table_new (g_str_hash, g_str_equal);

  for (char **name = names; *name != NULL; name++)
    g_hash_table_add (unused, *name);
  for (guint i = 0; i < class->students->len; i++)
    if (!read_verdicts_of (mw_class_get (class, i), assignment, unused, reporter, error))
      return FALSE;
  for (char **name = names; *name != NULL; name++)
    if (g_hash_table_contains (unused, *name))
      mw_reporter_warn (reporter, assignment->path,
                        _ ("[verdict %s] is for no student and maze of this table"), *name);
  return TRUE;
}

/* No program may see the class or the assignment, nor a student's work that is a link to somewhere else. */
static void
hide (const MwClass *class, const char *folder, const MwAssignment *assignment)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_add_many (builder, folder, assignment != NULL ? assignment->path : NULL, NULL);
  for (guint i = 0; i < class->students->len; i++)
    if (g_file_test (mw_class_get (class, i)->path, G_FILE_TEST_IS_SYMLINK))
      g_strv_builder_add (builder, mw_class_get (class, i)->path);

  g_auto (GStrv) paths = g_strv_builder_end (builder);
  for (guint i = 0; i < class->tasks->len; i++)
    ((MwTask *) class->tasks->pdata[i])->options.running.limits.hidden = g_strdupv (paths);
}

MwClass *
mw_class_open (const MwTyped *typed, const MwAssignment *assignment, const char *const *others,
               const MwReporter *reporter, GError **error)
{
  g_return_val_if_fail (mw_typed_has (typed, "class") && others != NULL && reporter != NULL, NULL);

  const char *folder = mw_typed_get (typed, "class");
  g_auto (GStrv) groups =
      assignment != NULL ? mw_assignment_list_names (assignment, MW_GROUP_STUDENT) : g_new0 (char *, 1);
  g_autoptr (MwClass) class = g_new (MwClass, 1);

  *class = (MwClass){ g_array_new (FALSE, FALSE, sizeof (MwStudent)),
                      g_ptr_array_new_with_free_func ((GDestroyNotify) mw_task_free) };
  if (!make_tasks (class, typed, assignment, groups, reporter, error)
      || !add_students (class, folder, others, reporter, error))
    return NULL;
  for (guint i = 0; assignment != NULL && groups[i] != NULL; i++)
    if (!give_task (class, groups[i], class->tasks->pdata[i + 1]))
      mw_reporter_warn (reporter, assignment->path, _ ("there is no student “%s”"), groups[i]);
  for (guint i = 0; i < class->students->len; i++)
    mw_student_begin (mw_class_get (class, i));
  hide (class, folder, assignment);
  return assignment == NULL || read_verdicts (class, assignment, reporter, error) ? g_steal_pointer (&class)
                                                                                  : NULL;
}

void
mw_class_free (MwClass *class)
{
  g_return_if_fail (class != NULL);

  for (guint i = 0; i < class->students->len; i++)
    mw_student_clear (mw_class_get (class, i));
  g_array_unref (class->students);
  g_ptr_array_unref (class->tasks);
  g_strfreev (class->inputs);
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
