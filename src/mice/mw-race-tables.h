/* The results of a race as tables. They have the mazes that every mouse has finished. */
#pragma once

#include <stdio.h>

#include "mice/mw-race.h"

/* The first mouse's mazes, the worst first, and its totals. With a second mouse, also the totals of both and
 * the mazes that got worse. */
void mw_race_write_text (const MwRace *race, FILE *stream);

/* A row for each maze and mouse. */
void mw_race_write_csv (const MwRace *race, FILE *stream);
