/* The yardstick: breadth-first search as it is usually first written, with a character and a distance
 * for each cell. Usage: baseline SIDE <MAZE. Prints the moves from S to G, or -1. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int
search (const char *maze, int side, int *distances, int *queue)
{
  static const int moves[4][2] = { { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } };
  const char *start = memchr (maze, 'S', (size_t) side * side);
  int length = 0;

  if (start == NULL)
    return -1;
  memset (distances, -1, sizeof *distances * side * side);
  queue[length++] = (int) (start - maze);
  distances[queue[0]] = 0;
  for (int next = 0; next < length; next++)
    {
      int cell = queue[next];

      if (maze[cell] == 'G')
        return distances[cell];
      for (int i = 0; i < 4; i++)
        {
          int row = cell / side + moves[i][0], column = cell % side + moves[i][1];
          int neighbour = row * side + column;

          if (row >= 0 && row < side && column >= 0 && column < side && maze[neighbour] != '#'
              && distances[neighbour] < 0)
            {
              distances[neighbour] = distances[cell] + 1;
              queue[length++] = neighbour;
            }
        }
    }
  return -1;
}

int
main (int argc, char **argv)
{
  size_t side = argc == 2 ? strtoul (argv[1], NULL, 10) : 0;

  if (side == 0)
    return EXIT_FAILURE;

  char *maze = calloc (side, side);
  int *distances = calloc (side * side, sizeof *distances);
  int *queue = calloc (side * side, sizeof *queue);
  int is_read = maze != NULL && distances != NULL && queue != NULL;

  for (size_t row = 0; is_read && row < side; row++)
    is_read = fread (maze + row * side, 1, side, stdin) == side && getchar () == '\n';
  if (is_read)
    printf ("%d\n", search (maze, (int) side, distances, queue));
  free (maze);
  free (distances);
  free (queue);
  return is_read ? EXIT_SUCCESS : EXIT_FAILURE;
}
