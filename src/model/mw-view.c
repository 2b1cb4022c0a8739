#include "model/mw-view.h"

struct _MwView
{
  GObject parent_instance;

  MwPlayer *player;
  MwViewport viewport;
  MwPointing pointing;
  MwLook look;
  gboolean follows;
  gboolean prefers_thin_walls;
  gboolean shows_original;
  gboolean is_puzzle;
  MwCell missed;
  MwCell fault;
  MwCell divergence;

  /* Of the maze that all this is about. */
  const MwOriginal *original;
  MwPosition size;
  gboolean has_rooms;
  gboolean fits_rooms;
};

G_DEFINE_FINAL_TYPE (MwView, mw_view, G_TYPE_OBJECT)

static const GEnumValue labels_values[] = {
  G_DEFINE_ENUM_VALUE (MW_LABELS_NONE, "none"),   G_DEFINE_ENUM_VALUE (MW_LABELS_DISTANCE, "distance"),
  G_DEFINE_ENUM_VALUE (MW_LABELS_SCORES, "ghf"),  G_DEFINE_ENUM_VALUE (MW_LABELS_COST, "cost"),
  G_DEFINE_ENUM_VALUE (MW_LABELS_ORDER, "order"), { 0 },
};

static void
mw_view_init (MwView *self)
{
  self->follows = TRUE;
}

static void
notify (GObject *object, GParamSpec *property)
{
  MwView *self = MW_VIEW (object);

  if (g_str_equal (property->name, "thin-walls") && !self->has_rooms)
    g_object_set (self, "prefers-thin-walls", self->look.thin_walls, NULL);
  if (mw_player_count_lanes (self->player) > 0)
    g_signal_emit_by_name (self, "changed");
}

static void
mw_view_class_init (MwViewClass *class)
{
  G_OBJECT_CLASS (class)->notify = notify;
  mw_class_add_property (class, MwView, player, "player", MW_TYPE_PLAYER);
  mw_class_add_property (class, MwView, look.labels, "labels",
                         g_enum_register_static ("MwLabels", labels_values));
  mw_class_add_property (class, MwView, look.arrows, "arrows", G_TYPE_BOOLEAN);
  mw_class_add_property (class, MwView, look.thin_walls, "thin-walls", G_TYPE_BOOLEAN);
  mw_class_add_property (class, MwView, follows, "follows", G_TYPE_BOOLEAN);
  mw_class_add_property (class, MwView, prefers_thin_walls, "prefers-thin-walls", G_TYPE_BOOLEAN);
  mw_class_add_property (class, MwView, shows_original, "shows-original", G_TYPE_BOOLEAN);
  mw_class_add_property (class, MwView, is_puzzle, "is-puzzle", G_TYPE_BOOLEAN);
  mw_class_add_property (class, MwView, missed, "missed", G_TYPE_UINT);
  mw_class_add_property (class, MwView, fault, "fault", G_TYPE_UINT);
  mw_class_add_property (class, MwView, divergence, "divergence", G_TYPE_UINT);
  mw_class_add_signal (class, "changed");
}

void
mw_view_open (MwView *self, const MwMaze *maze, const MwOriginal *original)
{
  g_return_if_fail (MW_IS_VIEW (self));

  self->has_rooms = maze->has_rooms;
  g_object_set (self, "thin-walls", self->prefers_thin_walls || maze->has_rooms, "shows-original",
                original != NULL && (!original->is_lattice || original->doubts->len > 0), NULL);
  mw_view_reset (self, maze);
}

void
mw_view_reset (MwView *self, const MwMaze *maze)
{
  g_return_if_fail (maze->grid != NULL);

  self->viewport = (MwViewport){ 0 };
  self->pointing.cursor =
      maze->start != MW_NO_CELL ? mw_grid_position (maze->grid, maze->start) : (MwPosition){ 0, 0 };
  self->pointing.shows_cursor = FALSE;
}

/* A mask may leave out the first cells of a shape. */
static MwPosition
find_first_cell (const MwMaze *maze)
{
  for (guint32 rank = 0; rank < mw_maze_count_ranks (maze); rank++)
    if (mw_maze_is_open (maze, mw_maze_get_nth (maze, rank)))
      return mw_maze_get_position (maze, mw_maze_get_nth (maze, rank));
  return (MwPosition){ 0, 0 };
}

void
mw_view_adapt (MwView *self, const MwMaze *maze, const MwOriginal *original)
{
  g_return_if_fail (maze->grid != NULL);

  const MwGrid *grid = maze->grid;
  MwPosition cursor = self->pointing.cursor;
  MwDirection side = self->pointing.side;

  if (self->size.row != grid->rows || self->size.column != grid->columns)
    self->viewport = (MwViewport){ 0 };
  self->size = (MwPosition){ grid->rows, grid->columns };
  self->fits_rooms = mw_grid_fits_rooms (grid);
  self->original = mw_original_suits (original, grid) ? original : NULL;
  self->pointing = (MwPointing){ { MIN (cursor.row, grid->rows - 1), MIN (cursor.column, grid->columns - 1) },
                                 self->pointing.shows_cursor };
  if (mw_maze_find_cell (maze, self->pointing.cursor) == MW_NO_CELL)
    self->pointing.cursor = find_first_cell (maze);
  self->pointing.side = side;
  g_object_set (self, "missed", MW_NO_CELL, "fault", MW_NO_CELL, "divergence", MW_NO_CELL, "is-puzzle",
                self->is_puzzle && self->original != NULL, NULL);
  g_object_notify (G_OBJECT (self), "player");
}

MwViewport
mw_view_get_viewport (MwView *self)
{
  g_return_val_if_fail (MW_IS_VIEW (self), (MwViewport){ 0 });

  return self->viewport;
}

void
mw_view_set_viewport (MwView *self, MwViewport viewport)
{
  g_return_if_fail (MW_IS_VIEW (self));

  self->viewport = viewport;
  g_signal_emit_by_name (self, "changed");
}

MwPointing
mw_view_get_pointing (MwView *self)
{
  g_return_val_if_fail (MW_IS_VIEW (self), (MwPointing){ 0 });

  return self->pointing;
}

void
mw_view_set_pointing (MwView *self, MwPointing pointing)
{
  g_return_if_fail (pointing.lane < mw_player_count_lanes (self->player));

  self->pointing = pointing;
  g_signal_emit_by_name (self, "changed");
}

MwCell
mw_view_get_cell_of_interest (MwView *self)
{
  g_return_val_if_fail (MW_IS_VIEW (self), MW_NO_CELL);

  MwPointing at = self->pointing;

  if (at.pointed != MW_NO_CELL || !at.shows_cursor)
    return at.pointed;
  return mw_grid_cell (mw_player_get_maze (self->player)->grid, at.cursor.row, at.cursor.column);
}

gboolean
mw_view_follows (MwView *self)
{
  g_return_val_if_fail (MW_IS_VIEW (self), FALSE);

  return self->follows;
}

gboolean
mw_view_is_puzzle (MwView *self)
{
  g_return_val_if_fail (MW_IS_VIEW (self), FALSE);

  return self->is_puzzle;
}

gboolean
mw_view_fits_rooms (MwView *self)
{
  g_return_val_if_fail (MW_IS_VIEW (self), FALSE);

  return self->fits_rooms;
}

gboolean
mw_view_has_original (MwView *self)
{
  g_return_val_if_fail (MW_IS_VIEW (self), FALSE);

  return self->original != NULL;
}

const MwOriginal *
mw_view_get_original (MwView *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->shows_original || self->is_puzzle ? self->original : NULL;
}

MwScene
mw_view_get_scene (MwView *self, guint lane, const MwPalette *palette)
{
  MwPlayer *player = self->player;

  g_return_val_if_fail (lane < mw_player_count_lanes (player), (MwScene){ 0 });

  const MwRun *run = mw_player_get_lane (player, lane)->run;
  const MwOriginal *original = mw_view_get_original (self);
  MwScene scene = { mw_player_get_maze (player),
                    palette,
                    run,
                    .look = self->look,
                    .has_grid = TRUE,
                    .fault = self->missed,
                    .divergence = self->divergence,
                    .original =
                        mw_original_suits (original, mw_player_get_maze (player)->grid) ? original : NULL,
                    .is_puzzle = self->is_puzzle };

  scene.look.thin_walls &= self->fits_rooms;
  if (run == NULL)
    return scene;

  MwTraits traits = run->options.algorithm->traits;
  /* A generator has a maze of its own, until that is done and has got its ends. */
  if (traits & MW_TRAIT_CARVES)
    {
      scene.maze = mw_run_is_over (run) ? mw_player_get_maze (player) : &run->maze;
      scene.run = mw_run_is_over (run) ? NULL : run;
      return scene;
    }

  scene.pointed = mw_view_get_cell_of_interest (self);
  if (run->heading != MW_N_DIRECTIONS && !run->is_on_the_spot
      && run->tally.steps == mw_player_get_step (player) && run->tally.steps > 0)
    scene.lag = mw_player_get_lag (player);
  if (traits & MW_TRAIT_REPLAYS)
    scene.fault = mw_run_is_over (run) ? self->fault : MW_NO_CELL;
  else if (run->tally.result == MW_RESULT_GAVE_UP)
    scene.shade = run;
  else if (run->tally.result == MW_RESULT_NO_PATH)
    scene.shade = mw_player_get_lane (player, lane)->conclusion.reach;
  return scene;
}
