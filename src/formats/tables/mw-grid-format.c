/* The formats `grid` and `blocks`: pictures of characters. */

#include <glib/gi18n.h>

#include "formats/common/mw-ends.h"
#include "formats/tables/mw-table-formats.h"
#include "solvers/mw-solvers.h"

static const char *
find_loss (const MwMaze *maze)
{
  return mw_ends_find_marking_loss (maze, mw_ends_infer);
}

static gboolean
write_maze (FILE *stream, const MwMaze *maze, const MwProgress *progress, GError **error)
{
  MwStyle style = mw_style_packed;

  style.marks_ends = mw_ends_need_marks (maze, mw_ends_infer);
  return mw_style_write (&style, stream, maze, NULL, progress, error);
}

const MwFormat mw_format_grid = {
  .id = "grid",
  .title = N_ ("one character a cell"),
  .guide = N_ ("Any other picture with one character a cell. S marks the start, and E or G a goal. What "
               "other characters mean is inferred, or asked."),
  .example = "#####\n#S  #\n# #G#\n#####",
  .extension = "txt",
  .wall = '#',
  .rule = MW_RULE_4,
  .solver = &mw_solver_bfs,
  .style = &mw_style_spaced,
  .find_loss = find_loss,
  .write = write_maze,
};

const MwFormat mw_format_blocks = {
  .id = "blocks",
  .title = N_ ("wide cells, emoji or another wall"),
  .guide = N_ ("A picture whose cells are emoji or two characters wide, or with any character as the wall "
               "round its edge."),
  .example = "[][][][][]\nS     [] G\n[]      []\n[][][][][]",
  .extension = "txt",
  .wall_title = N_ ("not given"),
  .rule = MW_RULE_4,
  .solver = &mw_solver_bfs,
  .style = &mw_style_spaced,
};
