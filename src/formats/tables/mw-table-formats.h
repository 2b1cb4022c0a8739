/* The formats that are tables of symbols. They are all read in one way, and so here they are only named, and
 * written. */
#pragma once

#include "formats/common/mw-format.h"

extern const MwFormat mw_format_grid;
extern const MwFormat mw_format_blocks;
extern const MwFormat mw_format_costs;
extern const MwFormat mw_format_csv;
extern const MwFormat mw_format_code;
extern const MwFormat mw_format_json;
