/* The formats `lattice` and `pixels`: a picture of a maze, of any type that gdk-pixbuf can decode. */

#include "formats/mw-picture-formats.h"

#include "core/mw-position.h"
#include "formats/mw-formats.h"
#include "pictures/mw-recovery.h"
#include "solvers/mw-solvers.h"

/* Below this, something else than walls has been drawn in. */
#define PLAIN_FIT 0.85

static void
warn_about_lattice (MwReader *reader, const MwRecovery *recovery, const MwOriginal *original)
{
  MwDiagnostics *diagnostics = reader->diagnostics;
  guint doubts = original->doubts->len;

  if (!recovery->is_good || original->fit < PLAIN_FIT)
    {
      mw_diagnostics_warn (
          diagnostics, NULL, 0,
          original->fit < PLAIN_FIT
              ? _ ("the walls that were read explain only %d%% of the ink")
              : _ ("this lattice explains %d%% of the ink, but it does not look like a maze"),
          (int) (100 * original->fit));
      mw_diagnostics_advise_options (diagnostics, _ ("if this is no square maze, use --picture pixels"),
                                     _ ("compare them with the original picture"));
    }
  if (doubts > 0)
    {
      g_autofree char *first =
          mw_position_describe (g_array_index (original->doubts, MwPosition, 0), recovery->maze.has_rooms);

      mw_diagnostics_warn (diagnostics, NULL, 0,
                           ngettext ("%u cell is neither plainly wall nor floor: %s",
                                     "%u cells are neither plainly wall nor floor; the first is %s", doubts),
                           doubts, first);
      mw_diagnostics_advise_options (
          diagnostics, _ ("the window shows them on the original picture"),
          _ ("they are ringed; a click on one turns it from wall to floor, or back"));
    }
  if (recovery->is_in_pieces)
    mw_diagnostics_warn (diagnostics, NULL, 0,
                         _ ("the floor that was read falls into many pieces, which is odd for a maze"));
  if (!recovery->is_walled)
    mw_diagnostics_warn (diagnostics, NULL, 0,
                         _ ("no wall runs round this maze, so where it ends is a guess"));
  if (recovery->may_be_swapped)
    {
      mw_diagnostics_warn (diagnostics, NULL, 0,
                           _ ("the light parts were read as wall, but they could be the floor"));
      mw_diagnostics_advise_options (diagnostics, _ ("use --wall dark if they are"),
                                     _ ("make dark the wall in “How this maze was read” if they are"));
    }
}

/* An opening may be several cells wide. If there are two such, their middles are the ends. */
static void
infer_ends (MwMaze *maze, MwOrigins *origins)
{
  g_autoptr (GArray) openings = mw_maze_list_openings (maze);
  const MwCell *cells = (const MwCell *) openings->data;
  guint count = 1, second = 0;

  mw_ends_infer (maze, origins);
  for (guint i = 1; i < openings->len; i++)
    {
      MwPosition at = mw_grid_position (maze->grid, cells[i]),
                 before = mw_grid_position (maze->grid, cells[i - 1]);

      if (ABS (at.row - before.row) + ABS (at.column - before.column) > 1 + maze->has_rooms)
        {
          second = i;
          count++;
        }
    }
  if (count != 2 || maze->start != MW_NO_CELL || maze->goals != NULL)
    return;
  maze->start = cells[(second - 1) / 2];
  mw_maze_set_goals (maze, &cells[(second + openings->len - 1) / 2], 1);
  if (origins != NULL)
    *origins = (MwOrigins){ MW_ORIGIN_TWO_OPENINGS, MW_ORIGIN_TWO_OPENINGS };
}

/* One mark that leaves no single opening for the other end is more likely an ornament. */
static void
use_marks (MwDraft *draft)
{
  MwMaze *maze = &draft->maze;
  g_auto (MwMaze) marked = mw_maze_copy (maze);
  g_auto (MwMaze) bare = { .grid = mw_grid_ref (maze->grid) };

  infer_ends (&marked, NULL);
  infer_ends (&bare, NULL);
  if (!mw_maze_has_ends (&marked) && mw_maze_has_ends (&bare))
    {
      maze->start = MW_NO_CELL;
      g_clear_pointer (&maze->goals, g_bytes_unref);
    }
  draft->origins = (MwOrigins){ maze->start != MW_NO_CELL ? MW_ORIGIN_MARK : MW_ORIGIN_NONE,
                                maze->goals != NULL ? MW_ORIGIN_MARK : MW_ORIGIN_NONE };
}

static MwCell
move_to_floor (MwReader *reader, const MwGrid *grid, MwCell cell)
{
  MwPosition from = mw_grid_position (grid, cell), to = mw_grid_find_nearest_open (grid, from);

  if (!mw_grid_is_open (grid, cell))
    mw_diagnostics_warn (
        reader->diagnostics, NULL, 0,
        _ ("row %d, column %d is on ink or outside the maze, so that end was moved to row %d, column %d"),
        from.row, from.column, to.row, to.column);
  return mw_grid_cell (grid, to.row, to.column);
}

static void
finish_pixels (MwReader *reader, MwDraft *draft)
{
  MwMaze *maze = &draft->maze;
  MwCell goals[MW_MAX_CHOSEN_GOALS];
  gsize n_goals;

  if (!mw_reader_place_ends (reader, draft))
    return;
  if (maze->start != MW_NO_CELL)
    maze->start = move_to_floor (reader, maze->grid, maze->start);

  const MwCell *chosen = mw_maze_get_goals (maze, &n_goals);
  for (gsize i = 0; i < n_goals; i++)
    goals[i] = move_to_floor (reader, maze->grid, chosen[i]);
  mw_maze_set_goals (maze, goals, n_goals);
  mw_reader_add_maze (reader, draft, mw_format_pixels.rule);
}

void
mw_reader_read_picture (MwReader *reader, GBytes *bytes)
{
  g_return_if_fail (reader != NULL && bytes != NULL);

  const MwReadOptions *options = reader->options;
  const MwProgress *progress = mw_source_get_progress (reader->source);
  g_autoptr (GError) error = NULL;
  MwOriginal *original = reader->file->original = mw_original_decode (bytes, &error);
  MwRecovery recovery = { 0 };

  if (original != NULL && options->format != &mw_format_pixels)
    mw_recover_lattice (&recovery, original, options->shade, progress, &error);

  gboolean is_lattice = recovery.is_good || options->format == &mw_format_lattice;
  if (error == NULL && !is_lattice)
    {
      mw_maze_clear (&recovery.maze);
      mw_recover_pixels (&recovery, original, options->shade, progress, &error);
    }

  g_auto (MwDraft) draft = { recovery.maze };
  reader->file->format = is_lattice ? &mw_format_lattice : &mw_format_pixels;
  reader->file->has_light_walls = recovery.shade == MW_SHADE_LIGHT;
  if (error != NULL)
    mw_diagnostics_abort (reader->diagnostics, error);
  else if (draft.maze.grid == NULL)
    mw_diagnostics_error (reader->diagnostics, NULL, 0, _ ("no square lattice was found in this picture"));
  else if (is_lattice)
    {
      warn_about_lattice (reader, &recovery, original);
      use_marks (&draft);
      mw_reader_finish (reader, &draft, mw_format_lattice.rule, infer_ends);
    }
  else
    {
      if (options->format == NULL)
        mw_diagnostics_warn (reader->diagnostics, NULL, 0,
                             _ ("this picture has no square lattice, so each pixel was read as a cell"));
      if (recovery.is_faint)
        mw_diagnostics_warn (reader->diagnostics, NULL, 0,
                             _ ("the walls are faint or blurred, so a path may slip through one; a larger "
                                "picture would help"));
      finish_pixels (reader, &draft);
    }
}

static gboolean
detect (MwReader *reader)
{
  gsize size;
  const guint8 *bytes = mw_source_peek (reader->source, &size);

  /* Whether a PNG has more than one pixel a cell shows only once it has been decoded. */
  return mw_original_recognise (bytes, size) && !mw_source_has_prefix (reader->source, "\x89PNG");
}

static void
read_file (MwReader *reader)
{
  g_autoptr (GBytes) bytes = mw_source_take_bytes (reader->source);

  if (bytes != NULL)
    mw_reader_read_picture (reader, bytes);
}

const MwFormat mw_format_lattice = {
  .id = "lattice",
  .title = N_ ("a picture of a square maze"),
  .guide = N_ ("A download, a screenshot or a scan, with thin walls or with blocks. The ends are its "
               "coloured marks, or else the two openings."),
  .extension = "png",
  .wall_title = N_ ("dark pixels"),
  .rule = MW_RULE_4,
  .solver = &mw_solver_bfs,
  .style = &mw_style_spaced,
  .is_binary = TRUE,
  .recognition = MW_BY_BYTES,
  .detect = detect,
  .read = read_file,
};

const MwFormat mw_format_pixels = {
  .id = "pixels",
  .title = N_ ("any other picture, pixel by pixel"),
  .guide = N_ ("A round, hexagonal or freehand maze, or a photograph. Click to place the start and the goal. "
               "The path keeps to the middle of the corridors."),
  .extension = "png",
  .wall_title = N_ ("dark pixels"),
  .rule = MW_RULE_OCTILE,
  .solver = &mw_solver_dijkstra,
  .style = &mw_style_packed,
  .is_binary = TRUE,
  .read = read_file,
};
