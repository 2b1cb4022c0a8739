#include "model/results/mw-sheet.h"

#include <glib/gi18n.h>

#include "core/mw-text.h"
#include "model/results/mw-store.h"
#include "options/mw-assigning.h"
#include "programs/mw-project.h"

static void
clear_note (gpointer note)
{
  g_free (((MwSheetNote *) note)->path);
  g_free (((MwSheetNote *) note)->message);
}

/* A file's first error, or else its first warning, becomes a note. The table goes on without a bad file. */
static gboolean
hear (const char *name, const MwDiagnostics *diagnostics, gboolean is_needed, gpointer data)
{
  const MwSheet *sheet = data;
  gboolean is_error = mw_diagnostics_have_errors (diagnostics);

  for (guint i = 0; i < diagnostics->items->len; i++)
    {
      const MwDiagnostic *item = diagnostics->items->pdata[i];

      if (is_error && item->severity == MW_WARNING && !diagnostics->strict)
        continue;
      g_array_append_vals (sheet->notes,
                           &(MwSheetNote){ g_strdup (name), g_strdup (item->message), is_error,
                                           is_error && diagnostics->account.offers->len > 0 },
                           1);
      break;
    }
  return TRUE;
}

static gboolean
load_runs (MwSheet *sheet, const MwProgress *progress, GError **error)
{
  g_array_set_size (sheet->is_missing, sheet->keys->len);
  mw_sheet_forget (sheet, G_MAXUINT);
  for (guint slot = 0; slot < sheet->keys->len; slot++)
    {
      const char *key = sheet->keys->pdata[slot];
      g_autoptr (GVariant) summary =
          key != NULL ? mw_store_load_summary (sheet->store, key, sheet->kind->summary_type) : NULL;

      if (summary != NULL)
        mw_sheet_take (sheet, slot, summary);
      if (!mw_progress_report (progress, MW_PROGRESS_UNKNOWN, error))
        return FALSE;
    }
  return TRUE;
}

MwSheet *
mw_sheet_new (const MwSheetKind *kind, const char *path, const MwTyped *typed, const MwProgress *progress,
              GError **error)
{
  g_return_val_if_fail (kind != NULL && path != NULL && typed != NULL, NULL);

  g_autoptr (MwSheet) sheet = g_atomic_rc_box_new (MwSheet);

  *sheet = (MwSheet){ kind,
                      mw_assignment_open (path, error),
                      mw_typed_copy (typed),
                      .notes = g_array_new (FALSE, FALSE, sizeof (MwSheetNote)),
                      .rows = g_ptr_array_new_with_free_func (g_free),
                      .columns = g_ptr_array_new_with_free_func (g_free),
                      .keys = g_ptr_array_new_with_free_func (g_free),
                      .is_missing = g_array_new (FALSE, TRUE, sizeof (gboolean)),
                      .store = mw_store_locate (path),
                      .checksums = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };
  g_array_set_clear_func (sheet->notes, clear_note);
  if (sheet->assignment == NULL
      || !mw_assignment_fill_in (sheet->assignment, MW_GROUP_WHOLE, sheet->typed, error)
      || !kind->plan (sheet, &(MwReporter){ hear, sheet, progress }, error)
      || !load_runs (sheet, progress, error))
    return NULL;
  return g_steal_pointer (&sheet);
}

MwSheet *
mw_sheet_ref (MwSheet *sheet)
{
  g_return_val_if_fail (sheet != NULL, NULL);

  return g_atomic_rc_box_acquire (sheet);
}

static void
clear (gpointer data)
{
  MwSheet *sheet = data;

  g_clear_pointer (&sheet->class, mw_class_free);
  g_clear_pointer (&sheet->race, mw_race_free);
  g_clear_pointer (&sheet->assignment, mw_assignment_free);
  mw_typed_free (sheet->typed);
  g_array_unref (sheet->notes);
  g_ptr_array_unref (sheet->rows);
  g_ptr_array_unref (sheet->columns);
  g_clear_pointer (&sheet->maze_names, g_ptr_array_unref);
  g_ptr_array_unref (sheet->keys);
  g_array_unref (sheet->is_missing);
  g_hash_table_unref (sheet->checksums);
  g_free (sheet->store);
}

void
mw_sheet_unref (MwSheet *sheet)
{
  g_return_if_fail (sheet != NULL);

  g_atomic_rc_box_release_full (sheet, clear);
}

static void
set_missing (MwSheet *sheet, guint slot, gboolean is_missing)
{
  sheet->n_missing += is_missing - mw_sheet_is_missing (sheet, slot);
  g_array_index (sheet->is_missing, gboolean, slot) = is_missing;
}

void
mw_sheet_take (MwSheet *sheet, guint slot, GVariant *summary)
{
  g_return_if_fail (sheet != NULL && slot < sheet->keys->len);

  sheet->kind->take (sheet, slot, summary);
  set_missing (sheet, slot, FALSE);
}

void
mw_sheet_forget (MwSheet *sheet, guint program)
{
  g_return_if_fail (sheet != NULL);

  for (guint slot = 0; slot < sheet->keys->len; slot++)
    if (sheet->keys->pdata[slot] != NULL
        && (program == G_MAXUINT || slot / (sheet->keys->len / sheet->n_programs) == program))
      {
        sheet->kind->take (sheet, slot, NULL);
        set_missing (sheet, slot, TRUE);
      }
}

gboolean
mw_sheet_needs_look (const MwSheet *sheet, int row)
{
  g_return_val_if_fail (sheet != NULL, FALSE);

  for (MwPosition at = { row, 1 }; mw_sheet_has_cell (sheet, at); at.column++)
    if (sheet->kind->get_cell (sheet, at).tone == MW_TONE_LOOK)
      return TRUE;
  return FALSE;
}

gboolean
mw_sheet_is_worth_a_stop (const MwSheet *sheet, MwPosition at, MwPosition from, gboolean wants_looks)
{
  g_return_val_if_fail (mw_sheet_has_cell (sheet, at) && mw_sheet_has_cell (sheet, from), FALSE);

  MwSheetCell cell = sheet->kind->get_cell (sheet, at);

  if (sheet->race != NULL)
    return at.column == sheet->kind->find_run (sheet, from).cell.column && cell.is_stop
           && (!wants_looks || mw_sheet_needs_look (sheet, at.row));
  if (!cell.is_stop || (wants_looks && cell.tone != MW_TONE_LOOK))
    return FALSE;
  if (at.row != from.row || !sheet->kind->get_cell (sheet, from).is_stop)
    return TRUE;

  g_autofree char *one = sheet->kind->describe_run (sheet, at);
  g_autofree char *other = sheet->kind->describe_run (sheet, from);
  return !g_str_equal (one, other);
}

const MwSheetNote *
mw_sheet_get_main_note (const MwSheet *sheet)
{
  g_return_val_if_fail (sheet != NULL, NULL);

  const MwSheetNote *gravest = NULL;

  for (guint i = 0; i < sheet->notes->len; i++)
    {
      const MwSheetNote *note = &g_array_index (sheet->notes, MwSheetNote, i);

      if (gravest == NULL || note->is_question + note->is_error > gravest->is_question + gravest->is_error)
        gravest = note;
    }
  return gravest;
}

char *
mw_sheet_note_describe (const MwSheetNote *note)
{
  g_return_val_if_fail (note != NULL, NULL);

  g_autofree char *name = g_path_get_basename (note->path);
  g_autofree char *text =
      g_strdup_printf (note->is_error ? _ ("“%s” is left out: %s.") : "%s: %s.", name, note->message);

  return mw_text_make_safe (text, -1);
}

char *
mw_sheet_name_run (const MwSheet *sheet, MwPosition at)
{
  g_return_val_if_fail (mw_sheet_has_cell (sheet, at), NULL);

  MwSheetRun run = sheet->kind->find_run (sheet, at);

  return g_strconcat (run.name, " · ", run.maze_name, NULL);
}

static char *
dup_checksum (const char *path)
{
  g_auto (MwProject) files = mw_project_find (path, TRUE);

  return mw_project_dup_fingerprint (&files);
}

const char *
mw_sheet_identify_file (MwSheet *sheet, const char *path)
{
  g_return_val_if_fail (sheet != NULL && path != NULL, NULL);

  if (!g_hash_table_contains (sheet->checksums, path))
    g_hash_table_insert (sheet->checksums, g_strdup (path), dup_checksum (path));
  return g_hash_table_lookup (sheet->checksums, path);
}

gboolean
mw_sheet_is_outdated (const MwSheet *sheet, const char *path)
{
  g_return_val_if_fail (sheet != NULL && path != NULL, TRUE);

  g_autofree char *now = dup_checksum (path);

  return g_strcmp0 (now, g_hash_table_lookup (sheet->checksums, path)) != 0;
}

/* Another build of Mazewalk may judge otherwise, and the messages are in the user's language. */
char *
mw_sheet_identify_program (MwSheet *sheet, const char *path, const char *fingerprint, const MwTyped *typed)
{
  g_return_val_if_fail (sheet != NULL && path != NULL && fingerprint != NULL, NULL);

  g_autoptr (GFile) own = g_file_new_for_path ("/proc/self/exe");
  g_autofree char *build = mw_file_dup_version (own);
  g_autofree char *options = mw_typed_to_string (typed);
  g_autoptr (GString) libraries = g_string_new (NULL);

  for (const char *const *library = mw_typed_get_list (typed, "library"); library != NULL && *library != NULL;
       library++)
    g_string_append (libraries, mw_sheet_identify_file (sheet, *library));
  return mw_store_make_key (
      (const char *[]){ *g_get_language_names (), path, fingerprint, options, libraries->str, build, NULL });
}

/* The last @count parts of @path. */
static const char *
get_ending (const char *path, guint count)
{
  const char *at = path + strlen (path);

  while (at > path && !(at[-1] == '/' && --count == 0))
    at--;
  return at;
}

void
mw_sheet_add_short_titles (GPtrArray *titles, const GPtrArray *paths)
{
  g_return_if_fail (titles != NULL && paths != NULL);

  g_autoptr (GHashTable) uses = g_hash_table_new (g_str_hash, g_str_equal);

  /* Counts how many paths have each ending, of any length. */
  for (guint i = 0; i < paths->len; i++)
    for (guint count = 1; count == 1 || get_ending (paths->pdata[i], count - 1) != paths->pdata[i]; count++)
      {
        const char *ending = get_ending (paths->pdata[i], count);

        g_hash_table_insert (uses, (gpointer) ending,
                             GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (uses, ending)) + 1));
      }
  for (guint i = 0; i < paths->len; i++)
    {
      const char *ending = get_ending (paths->pdata[i], 1);

      for (guint count = 2;
           ending != paths->pdata[i] && GPOINTER_TO_UINT (g_hash_table_lookup (uses, ending)) > 1; count++)
        ending = get_ending (paths->pdata[i], count);
      g_ptr_array_add (titles, mw_text_escape (ending, MW_TEXT_FOR_SCREEN));
    }
}
