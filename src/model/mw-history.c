/* An edit holds what the maze does not have at the moment: before an undo that is the old state, and after it
 * the new one. So undo and redo are one and the same exchange between the edit and the maze. */
#include "model/mw-history.h"

#include "core/mw-exits.h"

typedef struct
{
  MwCell cell;
  guint16 ground; /* a cost, or MW_WALL */
  guint8 side;    /* whose wall is flipped, in place of that; or MW_N_DIRECTIONS */
} Patch;

/* What the maze has on the other side of the edit. Undo and redo are then the same exchange. */
typedef struct
{
  guint index;
  guint revision;  /* after it */
  GArray *patches; /* of Patch; one edit gives all its cells the same ground, so none is here twice */
  MwMaze other;    /* its grid is NULL unless the size changed */
  MwOrigins origins;
} Edit;

struct MwHistory
{
  MwMazeFile *file;
  GPtrArray *edits;
  guint n_done;
  guint last_revision;
  Edit *open;
};

static void
free_edit (gpointer data)
{
  Edit *edit = data;

  g_array_unref (edit->patches);
  mw_maze_clear (&edit->other);
  g_free (edit);
}

MwHistory *
mw_history_new (MwMazeFile *file)
{
  g_return_val_if_fail (file != NULL, NULL);

  MwHistory *history = g_new (MwHistory, 1);

  *history = (MwHistory){ file, g_ptr_array_new_with_free_func (free_edit) };
  return history;
}

void
mw_history_free (MwHistory *history)
{
  g_return_if_fail (history != NULL);

  g_clear_pointer (&history->open, free_edit);
  g_ptr_array_unref (history->edits);
  g_free (history);
}

static MwMaze *
get_maze (const MwHistory *history)
{
  return mw_maze_file_get (history->file, history->open->index);
}

static MwOrigins *
get_origins (const MwHistory *history)
{
  return mw_maze_file_get_origins (history->file, history->open->index);
}

static gboolean
has_changed_anything (const MwHistory *history)
{
  const Edit *edit = history->open;
  const MwMaze *maze = get_maze (history);

  return edit->patches->len > 0 || edit->other.grid != NULL || edit->other.start != maze->start
         || !mw_maze_has_same_goals (&edit->other, maze);
}

guint
mw_history_get_revision (const MwHistory *history)
{
  g_return_val_if_fail (history != NULL, 0);

  if (history->open != NULL && has_changed_anything (history))
    return history->open->revision;
  return history->n_done > 0 ? ((const Edit *) history->edits->pdata[history->n_done - 1])->revision : 0;
}

void
mw_history_begin (MwHistory *history, guint index, gboolean is_trial)
{
  g_return_if_fail (history != NULL);

  mw_history_end (history);

  Edit *edit = g_new (Edit, 1);
  *edit = (Edit){ index, is_trial ? mw_history_get_revision (history) : ++history->last_revision,
                  g_array_new (FALSE, FALSE, sizeof (Patch)),
                  mw_maze_copy (mw_maze_file_get (history->file, index)),
                  *mw_maze_file_get_origins (history->file, index) };
  g_clear_pointer (&edit->other.grid, mw_grid_unref);
  g_clear_pointer (&edit->other.mask, mw_grid_unref);
  history->open = edit;
}

void
mw_history_end (MwHistory *history)
{
  g_return_if_fail (history != NULL);

  if (history->open == NULL)
    return;
  if (has_changed_anything (history))
    {
      g_ptr_array_set_size (history->edits, (int) history->n_done++);
      g_ptr_array_add (history->edits, g_steal_pointer (&history->open));
    }
  else
    {
      *get_origins (history) = history->open->origins;
      g_clear_pointer (&history->open, free_edit);
    }
}

gboolean
mw_history_is_open (const MwHistory *history)
{
  g_return_val_if_fail (history != NULL, FALSE);

  return history->open != NULL;
}

gboolean
mw_history_set_ground (MwHistory *history, MwCell cell, guint ground, GError **error)
{
  g_return_val_if_fail (history->open != NULL && ground <= MW_MAX_COST, FALSE);

  MwMaze *maze = get_maze (history);
  Patch patch = { cell, mw_grid_get_ground (maze->grid, cell), MW_N_DIRECTIONS };

  if (patch.ground == ground)
    return TRUE;
  if (!mw_grid_make_writable (&maze->grid, error) || !mw_grid_set_ground (maze->grid, cell, ground, error))
    return FALSE;
  g_array_append_val (history->open->patches, patch);
  return TRUE;
}

static void
flip_side (MwMaze *maze, MwCell cell, MwDirection side)
{
  mw_maze_set_passage (maze, cell, side, !mw_moves_has (mw_maze_get_moves (maze, cell), side));
}

gboolean
mw_history_set_passage (MwHistory *history, MwCell cell, MwDirection side, gboolean is_open, GError **error)
{
  g_return_val_if_fail (history->open != NULL && get_maze (history)->shape != NULL, FALSE);

  MwMaze *maze = get_maze (history);

  if (mw_moves_has (mw_maze_get_moves (maze, cell), side) == is_open)
    return TRUE;
  if (!mw_grid_make_writable (&maze->grid, error))
    return FALSE;
  flip_side (maze, cell, side);
  g_array_append_vals (history->open->patches, &(Patch){ cell, .side = side }, 1);
  return TRUE;
}

/* The same place in another grid, or MW_NO_CELL. */
static MwCell
carry_over (MwCell cell, const MwGrid *from, const MwGrid *to)
{
  MwPosition at = mw_grid_position (from, cell);

  return mw_grid_contains (to, at.row, at.column) ? mw_grid_cell (to, at.row, at.column) : MW_NO_CELL;
}

static void
set_goals (MwMaze *maze, const GArray *goals)
{
  if (goals->len > 0)
    mw_maze_set_goals (maze, (const MwCell *) goals->data, goals->len);
  else
    g_clear_pointer (&maze->goals, g_bytes_unref);
}

gboolean
mw_history_resize (MwHistory *history, int rows, int columns, GError **error)
{
  g_return_val_if_fail (history != NULL, FALSE);

  MwMaze *maze = get_maze (history);
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (maze, &n_goals);

  if (rows == maze->grid->rows && columns == maze->grid->columns)
    return TRUE;

  MwGrid *grid = mw_grid_extract (maze->grid, (MwPosition){ 0, 0 }, rows, columns, error);
  if (grid == NULL)
    return FALSE;

  g_autoptr (GArray) kept = g_array_new (FALSE, FALSE, sizeof (MwCell));
  for (gsize i = 0; i < n_goals; i++)
    {
      MwCell goal = carry_over (goals[i], maze->grid, grid);

      if (goal != MW_NO_CELL)
        g_array_append_val (kept, goal);
    }
  set_goals (maze, kept);
  maze->start = carry_over (maze->start, maze->grid, grid);
  *get_origins (history) = (MwOrigins){ maze->start != MW_NO_CELL ? MW_ORIGIN_CHOICE : MW_ORIGIN_NONE,
                                        kept->len > 0 ? MW_ORIGIN_CHOICE : MW_ORIGIN_NONE };
  history->open->other.grid = maze->grid;
  maze->grid = grid;
  return TRUE;
}

void
mw_history_set_start (MwHistory *history, MwCell cell)
{
  g_return_if_fail (history != NULL);

  get_maze (history)->start = cell;
  get_origins (history)->start = MW_ORIGIN_CHOICE;
}

void
mw_history_move_goal (MwHistory *history, MwCell from, MwCell to)
{
  g_return_if_fail (history != NULL);

  MwMaze *maze = get_maze (history);
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (maze, &n_goals);
  g_autoptr (GArray) kept = g_array_new (FALSE, FALSE, sizeof (MwCell));

  for (gsize i = 0; i < n_goals; i++)
    if (goals[i] != from)
      g_array_append_vals (kept, &goals[i], 1);
  if (to != MW_NO_CELL)
    g_array_append_val (kept, to);
  set_goals (maze, kept);
  get_origins (history)->goal = kept->len > 0 ? MW_ORIGIN_CHOICE : MW_ORIGIN_NONE;
}

void
mw_history_set_only_goal (MwHistory *history, MwCell cell)
{
  g_return_if_fail (history != NULL);

  mw_maze_set_goals (get_maze (history), &cell, 1);
  get_origins (history)->goal = MW_ORIGIN_CHOICE;
}

gboolean
mw_history_is_untouched (const MwHistory *history)
{
  g_return_val_if_fail (history != NULL, FALSE);

  return history->open == NULL && history->n_done == 0;
}

gboolean
mw_history_can_undo (const MwHistory *history)
{
  g_return_val_if_fail (history != NULL, FALSE);

  return history->open == NULL && history->n_done > 0;
}

gboolean
mw_history_can_redo (const MwHistory *history)
{
  g_return_val_if_fail (history != NULL, FALSE);

  return history->open == NULL && history->n_done < history->edits->len;
}

static gboolean
exchange_patches (MwMaze *maze, GArray *patches, GError **error)
{
  MwGrid *grid = maze->grid;

  for (Patch *patch = &g_array_index (patches, Patch, 0);
       patch < &g_array_index (patches, Patch, patches->len); patch++)
    {
      guint ground = mw_grid_get_ground (grid, patch->cell);

      if (patch->side != MW_N_DIRECTIONS)
        flip_side (maze, patch->cell, patch->side);
      else if (!mw_grid_set_ground (grid, patch->cell, patch->ground, error))
        return FALSE;
      patch->ground = ground;
    }
  return TRUE;
}

static gboolean
exchange (MwHistory *history, Edit *edit, guint *index, GError **error)
{
  MwMaze *maze = mw_maze_file_get (history->file, edit->index);
  MwOrigins *origins = mw_maze_file_get_origins (history->file, edit->index);

  if (edit->patches->len > 0
      && !(mw_grid_make_writable (&maze->grid, error) && exchange_patches (maze, edit->patches, error)))
    return FALSE;

  Edit before = *edit;
  gboolean resizes = before.other.grid != NULL;

  edit->other = (MwMaze){ resizes ? maze->grid : NULL, maze->start, maze->goals };
  edit->origins = *origins;
  maze->grid = resizes ? before.other.grid : maze->grid;
  maze->start = before.other.start;
  maze->goals = before.other.goals;
  *origins = before.origins;
  *index = edit->index;
  return TRUE;
}

gboolean
mw_history_undo (MwHistory *history, guint *index, GError **error)
{
  g_return_val_if_fail (history != NULL, FALSE);

  if (!exchange (history, history->edits->pdata[history->n_done - 1], index, error))
    return FALSE;
  history->n_done--;
  return TRUE;
}

gboolean
mw_history_redo (MwHistory *history, guint *index, GError **error)
{
  g_return_val_if_fail (history != NULL, FALSE);

  if (!exchange (history, history->edits->pdata[history->n_done], index, error))
    return FALSE;
  history->n_done++;
  return TRUE;
}
