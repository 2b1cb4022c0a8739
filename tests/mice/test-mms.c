/* The simulator's replies, against figures worked out by hand from the rules of mms. */
#include "mice/mw-course.h"
#include "mice/mw-mms.h"
#include "mw-testing.h"
#include "search/mw-reason.h"

/* The centre is the middle room. */
#define MAZE "+-+-+-+\n|     |\n+ + +-+\n| |   |\n+ +-+ +\n|     |\n+-+-+-+\n"

static void
begin (MwMms *mms)
{
  g_autoptr (MwMazeFile) file = mw_test_read (MAZE, -1, NULL, NULL);
  g_auto (MwMaze) contest = { 0 };

  g_assert_true (mw_course_init (&contest, mw_maze_file_get (file, 0), FALSE, NULL)
                 && mw_mms_init (mms, &contest, NULL));
  mms->recording = mw_recording_new ();
}

/* Commands have commas between them, and so do the replies. One that is garbled gives "?". */
static void
expect (MwMms *mms, const char *commands, const char *wanted)
{
  g_auto (GStrv) lines = g_strsplit (commands, ",", -1);
  g_autoptr (GString) replies = g_string_new (NULL);

  for (char **line = lines; *line != NULL; line++)
    if (!mw_mms_obey (mms, *line, replies))
      g_string_append (replies, "?\n");
  g_assert_cmpstr (g_strdelimit (g_strchomp (replies->str), "\n", ','), ==, wanted);
}

static void
test_sensing (void)
{
  g_auto (MwMms) mms = { 0 };

  begin (&mms);
  expect (&mms, "mazeWidth,wallFront,wallLeft,wallRight,wallBack,wallFrontRight",
          "3,false,true,false,true,true");
  expect (&mms, "wallFront 4,wallFront 5,wallFront 99,wallFront x,wallFront -2",
          "false,true,true,false,false");
  expect (&mms,
          "wallfront,turnLeft 2,getStat nothing,setWall 0 0 q,setColor 0 0 z,setText 9 9 outside,wasReset",
          "?,?,?,?,?,false");
}

static void
test_crashes (void)
{
  g_auto (MwMms) mms = { 0 };

  begin (&mms);
  expect (&mms, "moveForward 0,moveForward x,getStat total-distance", "crash,crash,0");
  expect (&mms, "moveForward 5,getStat total-distance,getStat total-effective-distance", "crash,10,6");
  expect (&mms, "moveForward,getStat total-distance,getStat best-run-turns,getStat score",
          "crash,10,-1,2000");
  g_assert_true (mms.rooms_moved == 2 && mms.rooms_seen == 3 && mms.collisions == 2);
}

static void
test_score (void)
{
  g_auto (MwMms) mms = { 0 };

  begin (&mms);
  /* Effective distances of 3, 2 and 2, and two turns. */
  expect (&mms, "moveForward 2,turnRight,moveForward,turnRight,moveForward,getStat score",
          "ack,ack,ack,ack,ack,9.9");
  g_assert_true (mms.has_reached);
  expect (&mms, "ackReset,ackReset,turnRight45,turnLeft45,moveForward,getStat current-run-effective-distance",
          "ack,ack,ack,ack,ack,17");
  expect (&mms, "getStat current-run-turns,getStat total-turns,getStat best-run-distance,getStat score",
          "0,4,8,11.8");
  /* That run is abandoned, and until the next one only the totals count. */
  expect (&mms, "ackReset,turnLeft,getStat current-run-turns,getStat total-turns", "ack,ack,0,5");
}

static void
test_diagonals (void)
{
  g_auto (MwMms) mms = { 0 };

  begin (&mms);
  expect (&mms, "turnRight45,moveForward,turnLeft45,moveForwardHalf 3,turnRight45,wallFront,moveForwardHalf",
          "ack,crash,ack,ack,ack,false,ack");
  g_assert_cmpuint (mms.cell, ==, mw_grid_cell (mms.maze.grid, 1, 2));
}

static void
test_replay (void)
{
  g_auto (MwMms) mms = { 0 };

  begin (&mms);
  expect (&mms,
          "setText 0 0 a b\tcdefghijk,moveForward,wallRight,setColor 0 1 G,setWall 0 1 "
          "n,turnLeft,clearAllText,ackReset",
          "ack,true,ack,ack");

  g_autoptr (GBytes) script = mw_recording_dup_script (mms.recording);
  g_autoptr (MwRun) run = mw_run_new (&mms.maze, &(MwRunOptions){ &mw_mouse_replay, .script = script }, NULL);
  MwCell room = mw_grid_cell (mms.maze.grid, 3, 1);

  g_assert_cmpstr (mw_mouse_replay.get_note (run, mms.maze.start).text, ==, "a b?cdefgh");
  g_assert_false (mw_mouse_replay.get_note (run, mw_grid_go_east (room, 1)).is_known);
  mw_run_advance (run, 2, NULL);
  g_assert_true (run->current == room && mw_mouse_replay.get_note (run, mw_grid_go_east (room, 1)).is_known);
  g_assert_true (
      mw_mouse_replay.get_note (run, room).colour == 'G'
      && mw_mouse_replay.get_note (run, mw_grid_step (run->maze.grid, room, MW_NORTH)).is_believed);
  mw_run_advance (run, 9, NULL);
  g_assert_true (run->tally.steps == 4 && run->current == mms.maze.start && run->heading == MW_NORTH);
  g_assert_cmpstr (mw_mouse_replay.get_note (run, mms.maze.start).text, ==, "");
}

static void
expect_route (const MwRun *run, guint n_cells, int last_row, int last_column)
{
  const MwBuffer *route = mw_mouse_replay.get_route (run, MW_ROUTE_OWN);
  const MwCell *cells = route->data;

  g_assert_cmpuint (route->size / sizeof *cells, ==, n_cells);
  g_assert_true (cells[0] == run->maze.start
                 && cells[n_cells - 1] == mw_grid_cell (run->maze.grid, last_row, last_column));
}

/* The run goes round a corner on the diagonal. Then the mouse is put back, and makes one more move. */
static void
test_route (void)
{
  g_auto (MwMms) mms = { 0 };

  begin (&mms);
  expect (&mms,
          "moveForwardHalf "
          "3,turnRight45,moveForwardHalf,turnRight,moveForwardHalf,turnRight45,moveForwardHalf,ackReset,"
          "moveForward",
          "ack,ack,ack,ack,ack,ack,ack,ack,ack");

  g_autoptr (GBytes) script = mw_recording_dup_script (mms.recording);
  g_autoptr (MwRun) run = mw_run_new (&mms.maze, &(MwRunOptions){ &mw_mouse_replay, .script = script }, NULL);
  mw_run_advance (run, 5, NULL);
  expect_route (run, 5, 1, 2);
  mw_run_advance (run, 6, NULL);
  expect_route (run, 2, 4, 1);
  mw_run_advance (run, 9, NULL);
  expect_route (run, 7, 3, 3);
  g_assert_cmpuint (run->current, ==, mw_grid_cell (mms.maze.grid, 3, 1));

  g_autofree char *place = mw_describe_position (&run->maze, run->current);
  g_assert_cmpstr (place, ==, "room (X 0, Y 1)");
}

static void
test_only_changes_are_recorded (void)
{
  g_auto (MwMms) mms = { 0 };

  begin (&mms);
  for (int i = 0; i < 3; i++)
    expect (&mms, "setText 0 0 a,setColor 0 0 a,setWall 0 0 n,setWall 0 1 s,wallLeft", "true");
  g_assert_cmpuint (mms.recording->actions->len, ==, 4);
  expect (&mms, "clearAllText,setText 0 0 a,setColor 0 0 a,clearWall 0 0 n,setWall 0 0 n,setText 0 0 b", "");
  g_assert_cmpuint (mms.recording->actions->len, ==, 9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mms/sensing", test_sensing);
  g_test_add_func ("/mms/crashes", test_crashes);
  g_test_add_func ("/mms/score", test_score);
  g_test_add_func ("/mms/diagonals", test_diagonals);
  g_test_add_func ("/mms/replay", test_replay);
  g_test_add_func ("/mms/route", test_route);
  g_test_add_func ("/mms/only-changes-are-recorded", test_only_changes_are_recorded);
  return g_test_run ();
}
