#include "model/results/mw-results.h"

#include "model/mw-job.h"
#include "model/results/mw-class-sheet.h"
#include "model/results/mw-mouse-sheet.h"
#include "model/results/mw-sheet-runner.h"
#include "options/mw-assigning.h"

#define SAVE_AFTER_MS 500

struct _MwResults
{
  GObject parent_instance;

  char *path;
  char *class; /* or NULL */
  const MwSheetKind *kind;
  gboolean has_no_sandbox;

  MwSheet *sheet;
  char *trouble;
  MwPosition cursor;
  MwJob *reading;
  MwSheetRunner *runner;

  MwAssignment *unsaved; /* or NULL */
  guint save_timeout;
  gboolean has_failed_to_save; /* which the user has been told */
};

typedef struct
{
  const MwSheetKind *kind;
  char *path;
  MwTyped *typed;
  MwRerun rerun;
  MwSheet *sheet;
} Reading;

G_DEFINE_FINAL_TYPE (MwResults, mw_results, G_TYPE_OBJECT)

static void
announce (MwResults *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
halt (MwResults *self)
{
  g_clear_pointer (&self->reading, mw_job_abandon);
  g_clear_pointer (&self->runner, mw_sheet_runner_free);
}

static void
on_runs (gpointer owner, gboolean has_ended, const GError *error)
{
  MwResults *self = owner;

  if (has_ended)
    g_clear_pointer (&self->runner, mw_sheet_runner_free);
  announce (self);
  if (error != NULL)
    g_signal_emit_by_name (self, "failed", error->message);
}

static gboolean
have_same_titles (const GPtrArray *one, const GPtrArray *other)
{
  for (guint i = 0; i < MIN (one->len, other->len); i++)
    if (!g_str_equal (one->pdata[i], other->pdata[i]))
      return FALSE;
  return one->len == other->len;
}

/* The place among @titles of the one that had @place among the @old ones, or else 0. */
static int
follow_title (const GPtrArray *old, int place, GPtrArray *titles)
{
  guint found = 0;

  g_ptr_array_find_with_equal_func (titles, old->pdata[place], g_str_equal, &found);
  return (int) found;
}

/* Takes over @sheet, which may be NULL. */
static void
replace_sheet (MwResults *self, MwSheet *sheet)
{
  g_autoptr (MwSheet) old = self->sheet;
  gboolean has_both = mw_sheet_has_cell (old, self->cursor) && mw_sheet_has_cell (sheet, (MwPosition){ 0 });

  self->sheet = sheet;
  self->cursor = has_both ? (MwPosition){ follow_title (old->rows, self->cursor.row, sheet->rows),
                                          follow_title (old->columns, self->cursor.column, sheet->columns) }
                          : (MwPosition){ 0 };
  if (!has_both || !have_same_titles (old->rows, sheet->rows)
      || !have_same_titles (old->columns, sheet->columns))
    g_signal_emit_by_name (self, "reshaped");
}

static void
start_runs (MwResults *self, MwRerun rerun)
{
  MwSheet *sheet = self->sheet;
  guint program = sheet->kind->find_run (sheet, self->cursor).program;

  if (rerun == MW_RERUN_PROGRAM || (rerun == MW_RERUN_CHANGED_OR_ALL && sheet->n_missing == 0))
    mw_sheet_forget (sheet, rerun == MW_RERUN_PROGRAM ? program : G_MAXUINT);
  if (sheet->n_missing > 0)
    self->runner = mw_sheet_runner_new (sheet, program, on_runs, self);
}

static gboolean
read_sheet (gpointer data, const MwProgress *progress, GError **error)
{
  Reading *reading = data;

  reading->sheet = mw_sheet_new (reading->kind, reading->path, reading->typed, progress, error);
  return reading->sheet != NULL;
}

static void
finish_reading (gpointer owner, gpointer data, const GError *error)
{
  MwResults *self = owner;
  Reading *reading = data;

  self->reading = NULL;
  g_free (self->trouble);
  self->trouble = error != NULL ? g_strdup (error->message) : NULL;
  replace_sheet (self, g_steal_pointer (&reading->sheet));
  if (mw_sheet_has_cell (self->sheet, self->cursor))
    start_runs (self, reading->rerun);
  announce (self);
}

static void
free_reading (gpointer data)
{
  Reading *reading = data;

  g_clear_pointer (&reading->sheet, mw_sheet_unref);
  mw_typed_free (reading->typed);
  g_free (reading->path);
  g_free (reading);
}

/* Returns whether the assignment is on disk. */
static gboolean
save_or_tell (MwResults *self)
{
  g_autoptr (GError) error = NULL;

  if (!mw_results_save (self, &error))
    g_signal_emit_by_name (self, "failed", error->message);
  return error == NULL;
}

void
mw_results_refresh (MwResults *self, MwRerun rerun)
{
  g_return_if_fail (MW_IS_RESULTS (self) && self->path != NULL);

  static const MwJobClass class = { read_sheet, finish_reading, free_reading };

  if (!save_or_tell (self))
    return;
  halt (self);
  self->reading = mw_job_start (
      &class, self,
      g_memdup2 (&(Reading){ self->kind, g_strdup (self->path), mw_results_dup_typed (self), rerun },
                 sizeof (Reading)));
  announce (self);
}

void
mw_results_stop (MwResults *self)
{
  g_return_if_fail (MW_IS_RESULTS (self));

  halt (self);
  announce (self);
}

static void
let_go (MwResults *self)
{
  mw_results_save (self, NULL);
  halt (self);
  g_clear_pointer (&self->unsaved, mw_assignment_free);
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->class, g_free);
  g_clear_pointer (&self->trouble, g_free);
  g_clear_pointer (&self->sheet, mw_sheet_unref);
}

void
mw_results_close (MwResults *self)
{
  g_return_if_fail (MW_IS_RESULTS (self));

  let_go (self);
  replace_sheet (self, NULL);
  announce (self);
}

void
mw_results_open (MwResults *self, const char *path, const char *class, gboolean is_for_mice)
{
  g_return_if_fail (MW_IS_RESULTS (self) && g_path_is_absolute (path));

  char *own_path = g_strdup (path);

  let_go (self);
  self->path = own_path;
  self->class = g_strdup (class);
  self->kind = is_for_mice ? &mw_mouse_sheet : &mw_class_sheet;
  replace_sheet (self, NULL);
  mw_results_refresh (self, MW_RERUN_CHANGED);
}

MwAssignment *
mw_results_begin_edit (MwResults *self)
{
  g_return_val_if_fail (MW_IS_RESULTS (self), NULL);

  g_autoptr (MwTyped) typed = mw_results_dup_typed (self);
  g_autoptr (GError) error = NULL;

  if (self->path == NULL)
    return NULL;
  if (self->unsaved == NULL)
    self->unsaved = mw_assignment_open (self->path, &error);
  /* From now on it is the assignment that says where the class is. */
  if (self->unsaved != NULL && self->class != NULL
      && mw_assignment_put (self->unsaved, MW_GROUP_WHOLE, typed, "class", &error))
    g_clear_pointer (&self->class, g_free);
  if (error == NULL)
    return self->unsaved;
  g_clear_pointer (&self->unsaved, mw_assignment_free);
  g_signal_emit_by_name (self, "failed", error->message);
  return NULL;
}

void
mw_results_apply_edit (MwResults *self, const GError *error)
{
  mw_results_refresh (self, MW_RERUN_CHANGED);
  if (error != NULL)
    g_signal_emit_by_name (self, "failed", error->message);
}

/* A file that cannot be written is not complained of at every key. */
static void
save_later (gpointer data)
{
  MwResults *self = data;

  self->save_timeout = 0;
  self->has_failed_to_save = !(self->has_failed_to_save ? mw_results_save (self, NULL) : save_or_tell (self));
}

void
mw_results_note_edit (MwResults *self)
{
  g_return_if_fail (MW_IS_RESULTS (self) && self->unsaved != NULL);

  if (self->save_timeout == 0)
    self->save_timeout = g_timeout_add_once (SAVE_AFTER_MS, save_later, self);
  /* The sheet that is being made would lack this. */
  if (self->reading != NULL)
    mw_results_refresh (self, MW_RERUN_CHANGED);
  announce (self);
}

gboolean
mw_results_save (MwResults *self, GError **error)
{
  g_return_val_if_fail (MW_IS_RESULTS (self), FALSE);

  g_clear_handle_id (&self->save_timeout, g_source_remove);
  if (self->unsaved != NULL && !mw_assignment_save (self->unsaved, error))
    return FALSE;
  g_clear_pointer (&self->unsaved, mw_assignment_free);
  return TRUE;
}

MwTyped *
mw_results_dup_typed (MwResults *self)
{
  g_return_val_if_fail (MW_IS_RESULTS (self), NULL);

  MwTyped *typed = mw_typed_new (self->kind->takes);

  mw_typed_set (typed, "class", (const char *[]){ self->class, NULL });
  mw_typed_set (typed, "no-sandbox", (const char *[]){ self->has_no_sandbox ? "true" : NULL, NULL });
  return typed;
}

void
mw_results_set_cursor (MwResults *self, MwPosition at)
{
  g_return_if_fail (MW_IS_RESULTS (self) && mw_sheet_has_cell (self->sheet, at));

  self->cursor = at;
  announce (self);
}

MwPosition
mw_results_get_cursor (MwResults *self)
{
  g_return_val_if_fail (MW_IS_RESULTS (self), (MwPosition){ 0 });

  return self->cursor;
}

const char *
mw_results_get_path (MwResults *self)
{
  g_return_val_if_fail (MW_IS_RESULTS (self), NULL);

  return self->path;
}

const MwSheetKind *
mw_results_get_kind (MwResults *self)
{
  g_return_val_if_fail (MW_IS_RESULTS (self), NULL);

  return self->kind;
}

gboolean
mw_results_is_for_mice (MwResults *self)
{
  g_return_val_if_fail (MW_IS_RESULTS (self), FALSE);

  return self->kind == &mw_mouse_sheet;
}

MwSheet *
mw_results_get_sheet (MwResults *self)
{
  g_return_val_if_fail (MW_IS_RESULTS (self), NULL);

  return self->sheet;
}

const char *
mw_results_get_trouble (MwResults *self)
{
  g_return_val_if_fail (MW_IS_RESULTS (self), NULL);

  return self->trouble;
}

gboolean
mw_results_is_reading (MwResults *self)
{
  g_return_val_if_fail (MW_IS_RESULTS (self), FALSE);

  return self->reading != NULL;
}

gboolean
mw_results_is_busy (MwResults *self)
{
  g_return_val_if_fail (MW_IS_RESULTS (self), FALSE);

  return self->reading != NULL || self->runner != NULL;
}

static void
dispose (GObject *object)
{
  let_go (MW_RESULTS (object));
  G_OBJECT_CLASS (mw_results_parent_class)->dispose (object);
}

static void
mw_results_init (MwResults *self)
{
  self->kind = &mw_class_sheet;
}

static void
mw_results_class_init (MwResultsClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  mw_class_add_property (class, MwResults, has_no_sandbox, "no-sandbox", G_TYPE_BOOLEAN);
  mw_class_add_signal (class, "reshaped");
  mw_class_add_signal (class, "changed");
  g_signal_new ("failed", MW_TYPE_RESULTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}
