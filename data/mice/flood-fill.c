/* A micromouse for `mazewalk-cli mouse`, or for the mms simulator: it finds the goal by flood fill.
 *
 * It writes a command a line to its standard output, and reads each reply from its standard input. Room (0,
 * 0) is at the bottom left, and the mouse begins there, facing north. */

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIDE 64
#define FAR (SIDE * SIDE)

/* North, east, south and west. */
static const int dx[] = { 0, 1, 0, -1 };
static const int dy[] = { 1, 0, -1, 0 };

typedef struct
{
  int width, height;
  int x, y, heading;
  bool walls[SIDE][SIDE][4]; /* those that it has seen */
  bool goals[SIDE][SIDE];
  int distances[SIDE][SIDE];
} Mouse;

/* Returns a reply that is a number, or 1 for "true". */
static int
ask (const char *command)
{
  char reply[32];

  puts (command);
  fflush (stdout);
  if (fgets (reply, sizeof reply, stdin) == NULL)
    exit (EXIT_FAILURE);
  return strcmp (reply, "true\n") == 0 ? 1 : (int) strtol (reply, NULL, 10);
}

static bool
is_inside (const Mouse *mouse, int x, int y)
{
  return x >= 0 && x < mouse->width && y >= 0 && y < mouse->height;
}

static void
look (Mouse *mouse, const char *question, int turn)
{
  int way = (mouse->heading + turn) % 4;

  if (!ask (question))
    return;
  printf ("setWall %d %d %c\n", mouse->x, mouse->y, "nesw"[way]);
  mouse->walls[mouse->x][mouse->y][way] = true;
  if (is_inside (mouse, mouse->x + dx[way], mouse->y + dy[way]))
    mouse->walls[mouse->x + dx[way]][mouse->y + dy[way]][(way + 2) % 4] = true;
}

static bool
can_go (const Mouse *mouse, int x, int y, int way)
{
  return !mouse->walls[x][y][way] && is_inside (mouse, x + dx[way], y + dy[way]);
}

/* Mazewalk names the goal rooms, as in "7,7 7,8". mms does not, and there the goal is the centre. */
static void
find_goals (Mouse *mouse)
{
  char *text = getenv ("MAZEWALK_GOAL");

  for (int x = 0; text == NULL && x < mouse->width; x++)
    for (int y = 0; y < mouse->height; y++)
      mouse->goals[x][y] = abs (2 * x + 1 - mouse->width) <= 1 && abs (2 * y + 1 - mouse->height) <= 1;
  while (text != NULL && strchr (text, ',') != NULL)
    {
      int x = (int) strtol (text, &text, 10);
      int y = (int) strtol (text + 1, &text, 10);

      if (is_inside (mouse, x, y))
        mouse->goals[x][y] = true;
    }
}

/* Numbers each room with its distance from the goal, as if there were no walls but those seen. */
static void
flood (Mouse *mouse)
{
  int queue[FAR], tail = 0;

  for (int x = 0; x < mouse->width; x++)
    for (int y = 0; y < mouse->height; y++)
      {
        mouse->distances[x][y] = mouse->goals[x][y] ? 0 : FAR;
        if (mouse->goals[x][y])
          queue[tail++] = x * SIDE + y;
      }
  for (int head = 0; head < tail; head++)
    {
      int x = queue[head] / SIDE, y = queue[head] % SIDE;

      printf ("setText %d %d %d\n", x, y, mouse->distances[x][y]);
      for (int way = 0; way < 4; way++)
        if (can_go (mouse, x, y, way) && mouse->distances[x + dx[way]][y + dy[way]] == FAR)
          {
            mouse->distances[x + dx[way]][y + dy[way]] = mouse->distances[x][y] + 1;
            queue[tail++] = (x + dx[way]) * SIDE + y + dy[way];
          }
    }
}

/* The right turns that face a room nearer the goal, or -1. */
static int
find_way_down (const Mouse *mouse)
{
  for (int turns = 0; turns < 4; turns++)
    {
      int way = (mouse->heading + turns) % 4;

      if (can_go (mouse, mouse->x, mouse->y, way)
          && mouse->distances[mouse->x + dx[way]][mouse->y + dy[way]] < mouse->distances[mouse->x][mouse->y])
        return turns;
    }
  return -1;
}

static void
go (Mouse *mouse, int turns)
{
  for (int i = 0; i < (turns == 3 ? 1 : turns); i++)
    ask (turns == 3 ? "turnLeft" : "turnRight");
  ask ("moveForward");
  mouse->heading = (mouse->heading + turns) % 4;
  mouse->x += dx[mouse->heading];
  mouse->y += dy[mouse->heading];
}

int
main (void)
{
  Mouse mouse = { .width = ask ("mazeWidth") };

  mouse.height = ask ("mazeHeight");
  if (mouse.width > SIDE || mouse.height > SIDE)
    return EXIT_FAILURE;
  find_goals (&mouse);
  flood (&mouse);
  while (mouse.distances[mouse.x][mouse.y] > 0)
    {
      look (&mouse, "wallFront", 0);
      look (&mouse, "wallRight", 1);
      look (&mouse, "wallLeft", 3);
      if (find_way_down (&mouse) < 0)
        {
          printf ("setColor %d %d y\n", mouse.x, mouse.y);
          fprintf (stderr, "No way down from (%d, %d): flooding\n", mouse.x, mouse.y);
          flood (&mouse);
        }
      if (find_way_down (&mouse) < 0)
        break;
      go (&mouse, find_way_down (&mouse));
    }
  fputs (mouse.distances[mouse.x][mouse.y] == 0 ? "At the goal\n" : "The goal is walled off\n", stderr);
  return EXIT_SUCCESS;
}
