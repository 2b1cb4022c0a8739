/* What a window shows until it has a maze: the ways to get one. */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_START_PAGE (mw_start_page_get_type ())
G_DECLARE_FINAL_TYPE (MwStartPage, mw_start_page, MW, START_PAGE, AdwBin)
