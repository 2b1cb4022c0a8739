/* All that someone with a puzzle needs below its picture: the path, Print, and the way to a solver. Its
 * properties are "player" and "view". */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_PUZZLE_BAR (mw_puzzle_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwPuzzleBar, mw_puzzle_bar, MW, PUZZLE_BAR, GtkBox)
