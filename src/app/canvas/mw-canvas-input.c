#include "app/canvas/mw-canvas-input.h"

#include "core/mw-mask.h"
#include "model/mw-editing.h"

#define ZOOM_A_NOTCH 1.25
#define PIXELS_A_NOTCH 40.0

/* A press that moves less than this is a click, and puts the cursor there. */
#define DRAG_THRESHOLD 4

/* The cells that Ctrl with an arrow jumps. */
#define JUMP 10

/* A quick drag is followed in steps of so many pixels, so that it skips no cell or wall of a shape. */
#define DRAG_STEP 3

typedef struct
{
  MwCanvas *canvas;
  guint lane;
  MwWorkspace *workspace;
  MwView *view;
  MwEditor *editor;
  MwQuiz *quiz;
  MwStroke stroke;
  gboolean is_panning;
  gboolean is_walking;   /* this drag leads the user's own walk */
  double x, y;           /* of the pointer */
  double drag_x, drag_y; /* how far this drag has been followed */
  double pinch;          /* how far this pinch has zoomed */
} Input;

static MwCell
find_cell (const Input *input, MwPosition at)
{
  return mw_maze_find_cell (mw_editor_get_maze (input->editor), at);
}

static gboolean
is_walking (const Input *input)
{
  return mw_workspace_get_mode (input->workspace) == MW_MODE_WALKING;
}

/* A click in the ring round a doubtful wall turns it over. A thin wall itself is hard to hit. */
static gboolean
mend_doubt (const Input *input, MwPosition at)
{
  const MwOriginal *original =
      !mw_editor_is_editing (input->editor) ? mw_view_get_original (input->view) : NULL;
  const MwMaze *maze = mw_editor_get_maze (input->editor);
  MwCell cell = find_cell (input, at);

  for (int reach = 0;
       original != NULL && cell != maze->start && !mw_maze_is_goal (maze, cell) && reach <= maze->has_rooms;
       reach++)
    for (guint i = 0; i < original->doubts->len; i++)
      {
        MwPosition doubt = g_array_index (original->doubts, MwPosition, i);

        if (ABS (doubt.row - at.row) + ABS (doubt.column - at.column) == reach)
          {
            mw_edit_flip_wall (input->editor, doubt);
            return TRUE;
          }
      }
  return FALSE;
}

/* While the learner predicts, a click on an end names that cell like any other. */
static MwStroke
begin_stroke (const Input *input, MwSpot spot)
{
  if (mw_quiz_is_on (input->quiz) || is_walking (input) || mend_doubt (input, spot.at))
    return (MwStroke){ MW_STROKE_NONE };
  return mw_stroke_begin (input->editor, spot);
}

static const char *
choose_pointer (const Input *input, MwCell cell)
{
  const MwMaze *maze = mw_editor_get_maze (input->editor);

  if (input->is_panning)
    return "grabbing";
  if (cell == MW_NO_CELL)
    return NULL;
  if (mw_quiz_is_on (input->quiz) || is_walking (input))
    return "pointer";
  if (cell == maze->start || mw_maze_is_goal (maze, cell))
    return "grab";
  return mw_editor_is_editing (input->editor) || !mw_maze_has_ends (maze) ? "crosshair" : NULL;
}

static void
point_at (Input *input, MwCell cell, MwDirection side)
{
  MwPointing old = mw_view_get_pointing (input->view);

  /* A canvas hears that the pointer has left when its lane has gone, or its window. */
  if ((cell == old.pointed && side == old.side) || !mw_canvas_has_lane (input->canvas))
    return;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (input->canvas), choose_pointer (input, cell));
  mw_view_set_pointing (input->view, (MwPointing){ old.cursor, old.shows_cursor, cell, input->lane, side });
}

static void
on_motion (Input *input, double x, double y)
{
  MwSpot spot = mw_canvas_find_spot (input->canvas, x, y);

  input->x = x;
  input->y = y;
  point_at (input, find_cell (input, spot.at), spot.side);
}

static void
on_leave (Input *input)
{
  point_at (input, MW_NO_CELL, MW_N_DIRECTIONS);
}

static void
on_drag_begin (Input *input, double x, double y, GtkGestureSingle *gesture)
{
  gtk_widget_grab_focus (GTK_WIDGET (input->canvas));
  mw_stroke_end (&input->stroke, input->editor);
  input->drag_x = input->drag_y = 0;
  /* The other buttons pan, in the editing mode too. */
  if (gtk_gesture_single_get_current_button (gesture) != GDK_BUTTON_PRIMARY)
    return;
  input->stroke = begin_stroke (input, mw_canvas_find_spot (input->canvas, x, y));
  input->is_walking =
      is_walking (input) && mw_player_count_lanes (mw_workspace_get_player (input->workspace)) == 1;
  if (input->is_walking)
    mw_workspace_walk_towards (input->workspace, mw_canvas_find_point (input->canvas, x, y));
}

/* The drag began at @start, and has now come so far from there. */
static void
follow_drag (Input *input, MwPoint start, MwPoint offset)
{
  MwPoint before = { input->drag_x, input->drag_y };
  gboolean skips_nothing =
      mw_editor_get_maze (input->editor)->shape != NULL && input->stroke.kind < MW_STROKE_START;
  int steps = skips_nothing ? 1 + (int) (mw_point_get_distance (before, offset) / DRAG_STEP) : 1;

  for (int step = 1; step <= steps; step++)
    {
      MwPoint now = mw_point_between (before, offset, (double) step / steps);

      mw_stroke_continue (&input->stroke, input->editor,
                          mw_canvas_find_spot (input->canvas, start.x + now.x, start.y + now.y));
    }
  input->drag_x = offset.x;
  input->drag_y = offset.y;
}

static void
on_drag_update (Input *input, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  if (input->stroke.kind != MW_STROKE_NONE)
    follow_drag (input, (MwPoint){ x, y }, (MwPoint){ dx, dy });
  else if (input->is_walking && is_walking (input))
    mw_workspace_walk_towards (input->workspace, mw_canvas_find_point (input->canvas, x + dx, y + dy));
  else if (input->is_panning || hypot (dx, dy) >= DRAG_THRESHOLD)
    {
      input->is_panning = TRUE;
      mw_canvas_pan (input->canvas, round (dx) - input->drag_x, round (dy) - input->drag_y);
      input->drag_x = round (dx);
      input->drag_y = round (dy);
    }
}

static void
on_drag_end (Input *input, double dx, double dy, GtkGestureDrag *gesture)
{
  MwPointing pointing = mw_view_get_pointing (input->view);
  double x, y;

  if (gtk_gesture_drag_get_start_point (gesture, &x, &y) && !input->is_panning && !input->is_walking
      && input->stroke.kind == MW_STROKE_NONE)
    {
      MwPosition at = mw_canvas_find_spot (input->canvas, x, y).at;
      MwCell cell = find_cell (input, at);

      pointing.shows_cursor = cell != MW_NO_CELL && !mw_quiz_is_on (input->quiz);
      if (cell != MW_NO_CELL)
        pointing.cursor = at;
      mw_view_set_pointing (input->view, pointing);
      if (cell != MW_NO_CELL && mw_quiz_is_asking (input->quiz))
        mw_quiz_guess (input->quiz, cell);
    }
  input->is_panning = input->is_walking = FALSE;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (input->canvas), choose_pointer (input, pointing.pointed));
  mw_stroke_end (&input->stroke, input->editor);
}

/* A wheel zooms. Two fingers pan, or zoom with Ctrl. */
static gboolean
on_scroll (Input *input, double dx, double dy, GtkEventControllerScroll *controller)
{
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;

  if (is_wheel
      || (gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller))
          & GDK_CONTROL_MASK))
    mw_canvas_zoom (input->canvas, pow (ZOOM_A_NOTCH, is_wheel ? -dy : -dy / PIXELS_A_NOTCH), input->x,
                    input->y);
  else
    mw_canvas_pan (input->canvas, -dx, -dy);
  return TRUE;
}

static void
on_pinch_begin (Input *input)
{
  input->pinch = 1;
}

static void
on_pinch (Input *input, double scale, GtkGesture *gesture)
{
  double x, y;

  if (gtk_gesture_get_bounding_box_center (gesture, &x, &y))
    mw_canvas_zoom (input->canvas, scale / input->pinch, x, y);
  input->pinch = scale;
}

/* The number pad has all eight directions, with Num Lock or without. */
static MwDirection
get_arrow (guint key)
{
  static const guint keys[MW_N_DIRECTIONS][3] = {
    { GDK_KEY_KP_8, GDK_KEY_KP_Up, GDK_KEY_Up },       { GDK_KEY_KP_9, GDK_KEY_KP_Page_Up },
    { GDK_KEY_KP_6, GDK_KEY_KP_Right, GDK_KEY_Right }, { GDK_KEY_KP_3, GDK_KEY_KP_Page_Down },
    { GDK_KEY_KP_2, GDK_KEY_KP_Down, GDK_KEY_Down },   { GDK_KEY_KP_1, GDK_KEY_KP_End },
    { GDK_KEY_KP_4, GDK_KEY_KP_Left, GDK_KEY_Left },   { GDK_KEY_KP_7, GDK_KEY_KP_Home },
  };

  for (MwDirection direction = MW_NORTH; direction < MW_N_DIRECTIONS && key != 0; direction++)
    if (key == keys[direction][0] || key == keys[direction][1] || key == keys[direction][2])
      return direction;
  return MW_N_DIRECTIONS;
}

/* Moves the cursor at @spot to the next cell, through any wall. Its side is then the one that it came in by.
 */
static MwSpot
go_to_next_cell (const MwMaze *maze, MwSpot spot, MwDirection direction)
{
  MwMaze unwalled = mw_maze_get_unwalled (maze);
  MwCell cell = mw_maze_find_cell (maze, spot.at);
  MwDirection side = maze->shape != NULL
                         ? mw_moves_find_nearest (mw_maze_get_moves (&unwalled, cell), direction)
                         : direction;

  if (side == MW_N_DIRECTIONS || mw_maze_leads_out (maze, cell, side))
    return spot;
  return (MwSpot){ mw_maze_follow_position (maze, cell, spot.at, side),
                   mw_maze_get_way_back (maze, cell, side) };
}

/* With Shift, the cursor drags just as the pointer would, from the middle of its cell. */
static MwSpot
move_cursor (Input *input, MwSpot cursor, MwDirection direction, GdkModifierType modifiers)
{
  if (!(modifiers & GDK_SHIFT_MASK))
    mw_stroke_end (&input->stroke, input->editor);
  for (int moves = modifiers & GDK_CONTROL_MASK ? JUMP : 1; moves > 0; moves--)
    {
      const MwMaze *maze = mw_editor_get_maze (input->editor);
      MwSpot next = go_to_next_cell (maze, cursor, direction);
      MwCell cell = find_cell (input, next.at);

      if (cell == find_cell (input, cursor.at))
        break;
      if (modifiers & GDK_SHIFT_MASK && input->stroke.kind == MW_STROKE_NONE)
        input->stroke =
            begin_stroke (input, (MwSpot){ cursor.at, mw_maze_get_way_back (maze, cell, next.side), 0.5 });
      mw_stroke_continue (&input->stroke, input->editor, next);
      cursor = next;
    }
  return cursor;
}

static gboolean
on_key_press (Input *input, guint key, guint code, GdkModifierType modifiers)
{
  MwPointing pointing = mw_view_get_pointing (input->view);
  MwSpot cursor = { pointing.cursor, pointing.side, 0.5 };
  gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;

  if (modifiers & GDK_ALT_MASK)
    return FALSE;
  /* Shift turns an arrow anticlockwise, so that four of them reach all eight directions. */
  if (get_arrow (key) != MW_N_DIRECTIONS && is_walking (input))
    {
      mw_workspace_walk (input->workspace,
                         mw_direction_turn (get_arrow (key), modifiers & GDK_SHIFT_MASK ? -1 : 0));
      return TRUE;
    }
  if (key == GDK_KEY_Escape && is_walking (input))
    {
      g_object_set (input->workspace, "is-walking", FALSE, NULL);
      return TRUE;
    }
  if (get_arrow (key) != MW_N_DIRECTIONS)
    cursor = move_cursor (input, cursor, get_arrow (key), modifiers);
  else if (is_enter && mw_quiz_is_asking (input->quiz))
    mw_quiz_guess (input->quiz, find_cell (input, cursor.at));
  else if (is_enter)
    {
      mw_stroke_end (&input->stroke, input->editor);
      input->stroke = begin_stroke (input, cursor);
      mw_stroke_end (&input->stroke, input->editor);
    }
  else if (key != GDK_KEY_Escape)
    return FALSE;
  mw_view_set_pointing (
      input->view, (MwPointing){ cursor.at, key != GDK_KEY_Escape, MW_NO_CELL, input->lane, cursor.side });
  return TRUE;
}

static void
on_key_release (Input *input, guint key)
{
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    mw_stroke_end (&input->stroke, input->editor);
}

void
mw_canvas_input_attach (MwCanvas *canvas, guint lane, MwWorkspace *workspace)
{
  g_return_if_fail (MW_IS_WORKSPACE (workspace));

  Input *input = g_new (Input, 1);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *pinch = GTK_EVENT_CONTROLLER (gtk_gesture_zoom_new ());
  GtkEventController *controllers[] = { motion, scroll, keys, drag, pinch };

  *input = (Input){ canvas,
                    lane,
                    workspace,
                    mw_workspace_get_view (workspace),
                    mw_workspace_get_editor (workspace),
                    mw_workspace_get_quiz (workspace) };
  g_object_set_data_full (G_OBJECT (canvas), "mw-input", input, g_free);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), input);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), input);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), input);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_press), input);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_release), input);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), input);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), input);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), input);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), input);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), input);
  for (gsize i = 0; i < G_N_ELEMENTS (controllers); i++)
    gtk_widget_add_controller (GTK_WIDGET (canvas), controllers[i]);
}
