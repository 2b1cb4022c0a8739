#include "formats/mw-formats.h"

#include "core/mw-error.h"
#include "core/mw-text.h"
#include "formats/common/mw-reader.h"

static const MwFormat *const formats[] = {
  &mw_format_png,      &mw_format_maz,         &mw_format_lattice, &mw_format_pixels, &mw_format_entrance,
  &mw_format_movingai, &mw_format_pyamaze,     &mw_format_num,     &mw_format_json,   &mw_format_code,
  &mw_format_box,      &mw_format_underscores, &mw_format_blocks,  &mw_format_lines,  &mw_format_hex,
  &mw_format_csv,      &mw_format_costs,       &mw_format_digits,  &mw_format_grid,
};

const MwFormat *
mw_format_get (guint index)
{
  return index < G_N_ELEMENTS (formats) ? formats[index] : NULL;
}

const MwFormat *
mw_format_get_written (guint index)
{
  static const MwFormat *const written[] = {
    &mw_format_entrance, &mw_format_digits,   &mw_format_grid, &mw_format_costs,
    &mw_format_lines,    &mw_format_movingai, &mw_format_png,  &mw_format_json,
    &mw_format_code,     &mw_format_csv,      &mw_format_num,  &mw_format_maz,
  };

  return index < G_N_ELEMENTS (written) ? written[index] : NULL;
}

const MwFormat *
mw_format_find (const char *id, GError **error)
{
  g_return_val_if_fail (id != NULL, NULL);

  g_autoptr (GString) ids = g_string_new (NULL);

  /* That is the code which is written. */
  if (g_ascii_strcasecmp (id, "c") == 0)
    return &mw_format_code;

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      if (g_ascii_strcasecmp (id, formats[i]->id) == 0)
        return formats[i];
      g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "", formats[i]->id);
    }
  mw_fail (error, MW_ERROR_INVALID, _ ("there is no format “%s”; the formats are %s"), id, ids->str);
  return NULL;
}

static void
check_characters (const MwReadOptions *options, MwDiagnostics *diagnostics)
{
  const gunichar named[] = { options->wall, options->start.mark, options->goal.mark };
  MwAlphabet taken = { 0 };

  mw_alphabet_define_all (&taken, options->open, MW_SYMBOL_OPEN);
  for (gsize i = 0; i < G_N_ELEMENTS (named); i++)
    {
      if (mw_alphabet_look_up (&taken, named[i]) != MW_SYMBOL_UNKNOWN)
        {
          g_autofree char *name = mw_text_name_character (named[i]);

          mw_diagnostics_error (diagnostics, NULL, 0,
                                _ ("%s is given two meanings; letters match in either case"), name);
          diagnostics->closed = TRUE;
        }
      mw_alphabet_define (&taken, named[i], MW_SYMBOL_WALL);
    }
}

MwMazeFile *
mw_maze_file_read_for_changes (MwSource *source, const MwReadOptions *options, MwChanges *changes,
                               MwDiagnostics *diagnostics)
{
  g_return_val_if_fail (options != NULL && diagnostics != NULL, NULL);

  g_autoptr (MwMazeFile) file = mw_maze_file_new (options->format);
  g_autoptr (MwRow) row = mw_row_new ();
  MwReader reader = { .source = source,
                      .options = options,
                      .diagnostics = diagnostics,
                      .file = file,
                      .changes = changes,
                      .row = row };

  diagnostics->strict = options->strict;
  check_characters (options, diagnostics);
  for (guint i = 0; file->format == NULL; i++)
    if (mw_format_get (i)->detect (&reader))
      file->format = mw_format_get (i);

  if (!file->format->is_binary)
    mw_source_refuse_if_foreign (source);
  if (options->shade != MW_SHADE_UNKNOWN && !file->format->is_binary)
    mw_diagnostics_error (diagnostics, NULL, 0,
                          _ ("a wall is light or dark only in a picture; here it must be one character"));
  else
    file->format->read (&reader);
  if (file->mazes->len == 0 && !mw_diagnostics_have_errors (diagnostics))
    mw_reader_refuse_as_empty (&reader);
  return mw_diagnostics_have_errors (diagnostics) ? NULL : g_steal_pointer (&file);
}

MwMazeFile *
mw_maze_file_read (MwSource *source, const MwReadOptions *options, MwDiagnostics *diagnostics)
{
  return mw_maze_file_read_for_changes (source, options, NULL, diagnostics);
}

MwMazeFile *
mw_maze_file_load (GFile *location, const MwReadOptions *options, MwDiagnostics *diagnostics,
                   const MwProgress *progress)
{
  g_return_val_if_fail (location != NULL, NULL);

  g_autoptr (MwSource) source = mw_source_open (location, diagnostics, progress);

  return source != NULL ? mw_maze_file_read (source, options, diagnostics) : NULL;
}
