/* A reader only proposes its changes. They are taken if the changed text reads back as the edited mazes. */

#include "formats/mw-resave.h"

#include <glib/gi18n.h>

typedef enum
{
  DIFFERENT,
  SAME_GROUND,
  SAME
} Likeness;

void
mw_resave_clear (MwResave *resave)
{
  g_return_if_fail (resave != NULL);

  g_clear_pointer (&resave->bytes, g_bytes_unref);
}

static MwMazeFile *
read_quietly (GBytes *bytes, const MwReadOptions *options, MwChanges *changes, const MwProgress *progress)
{
  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
  g_autoptr (MwSource) source = mw_source_new_for_bytes (bytes, diagnostics, progress);

  return mw_maze_file_read_for_changes (source, options, changes, diagnostics);
}

static gboolean
has_sizes (const MwMazeFile *file, const MwMaze *mazes, guint count)
{
  gboolean is_same = file->mazes->len == count;

  for (guint i = 0; is_same && i < count; i++)
    is_same = mw_maze_file_get (file, i)->grid->rows == mazes[i].grid->rows
              && mw_maze_file_get (file, i)->grid->columns == mazes[i].grid->columns;
  return is_same;
}

/* No file states its rule, so the one that it had will do, and so will one that the user has chosen since. */
static gboolean
keeps_rule (MwRule rule, const MwMaze *before, const MwMaze *edited)
{
  return rule == before->rule || rule == edited->rule;
}

static Likeness
compare (const MwMazeFile *file, const MwMazeFile *before, const MwMaze *mazes)
{
  Likeness likeness = has_sizes (file, mazes, before->mazes->len) ? SAME : DIFFERENT;

  for (guint i = 0; likeness != DIFFERENT && i < before->mazes->len; i++)
    {
      const MwMaze *read = mw_maze_file_get (file, i);

      if (!mw_grid_equal (read->grid, mazes[i].grid)
          || !keeps_rule (read->rule, mw_maze_file_get (before, i), &mazes[i]))
        likeness = DIFFERENT;
      else if (read->start != mazes[i].start || !mw_maze_has_same_goals (read, &mazes[i]))
        likeness = SAME_GROUND;
    }
  return likeness;
}

static gboolean
is_rule_written (const MwFormat *format, const MwMazeFile *before, const MwMaze *mazes, guint count)
{
  for (guint i = 0; format->get_written_rule != NULL && i < MIN (count, before->mazes->len); i++)
    if (!keeps_rule (format->get_written_rule (&mazes[i]), mw_maze_file_get (before, i), &mazes[i]))
      return FALSE;
  return TRUE;
}

/* Tries ever more marks for the ends, and keeps the first text that comes closest. */
static Likeness
patch (MwResave *resave, GBytes *original, const MwMazeFile *before, const MwReadOptions *options,
       const MwMaze *mazes, const MwProgress *progress)
{
  Likeness best = DIFFERENT;

  for (MwMarking marking = 0; marking < MW_N_MARKINGS && best != SAME; marking++)
    {
      g_auto (MwChanges) changes = { before, mazes, marking, mw_patch_new () };
      g_autoptr (MwMazeFile) again = read_quietly (original, options, &changes, progress);
      g_autoptr (GBytes) bytes = mw_patch_apply (changes.patch, original);
      g_autoptr (MwMazeFile) after = again != NULL ? read_quietly (bytes, options, NULL, progress) : NULL;
      Likeness likeness = after != NULL ? compare (after, before, mazes) : DIFFERENT;

      if (after != NULL && likeness > best)
        {
          mw_resave_clear (resave);
          *resave = (MwResave){ g_steal_pointer (&bytes), after->format, .options = *options };
          best = likeness;
        }
    }
  return best;
}

gboolean
mw_resave_plan (MwResave *resave, GBytes *original, const MwFormat *format, const MwReadOptions *options,
                const MwMaze *mazes, guint count, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (resave != NULL && original != NULL && options != NULL, FALSE);

  MwReadOptions characters = mw_read_options_keep_characters (options);
  g_autoptr (MwMazeFile) before = read_quietly (original, &characters, NULL, progress);

  /* Positions may be what settles how the file is read. */
  if (before == NULL)
    {
      characters = *options;
      before = read_quietly (original, &characters, NULL, progress);
    }
  *resave = (MwResave){ .format = format };
  if (before != NULL && before->format == format
      && mw_format_writes (format, mw_maze_file_get (before, 0), before->mazes->len, original, progress))
    {
      if (!is_rule_written (format, before, mazes, count))
        resave->loss = _ ("the rule would change: in this format, only a maze that goes from corner to "
                          "corner has diagonal moves");
      return mw_progress_report (progress, 1, error);
    }

  /* The passages of a shape have no places in the text that could be changed one by one. */
  gboolean fits = before != NULL && !format->holds_shapes && has_sizes (before, mazes, count);
  Likeness likeness = fits ? patch (resave, original, before, &characters, mazes, progress) : DIFFERENT;

  /* An edit can take away what showed which symbol is the wall. That is then named, as the user would have
   * to. */
  if (fits && likeness == DIFFERENT && *characters.wall == '\0' && before->wall != 0)
    {
      g_unichar_to_utf8 (before->wall, characters.wall);
      likeness = patch (resave, original, before, &characters, mazes, progress);
    }
  if (likeness == SAME_GROUND)
    resave->loss = _ (
        "the start and the goals would not be saved as they are: this file has no way to say where they are");
  else if (likeness == DIFFERENT && before == NULL)
    resave->loss =
        _ ("all that is in the file now would be lost: it no longer holds a maze that can be read");
  else if (likeness == DIFFERENT && format->holds_shapes)
    resave->loss = _ ("the file would be written anew: it would keep the whole maze, but lose its own layout "
                      "and any further keys");
  else if (likeness == DIFFERENT)
    resave->loss = _ ("these changes cannot be made cell by cell, so the file would lose its own characters "
                      "and layout, and any comments or code");
  return mw_progress_report (progress, 1, error);
}
