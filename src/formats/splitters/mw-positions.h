/* The layout of a picture in which spaces are cells. */
#pragma once

#include "formats/splitters/mw-table.h"

/* Gives @table its indentation, its pitch and its width. Nothing is taken for spacing that a size among its
 * facts counts as part of the maze. */
void mw_positions_settle (MwTable *table, gboolean may_be_doubled);
