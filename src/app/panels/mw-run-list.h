/* The runs of a mouse, each with its figures. A click goes to its end. Its properties are "workspace" and
 * "player". */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_RUN_LIST (mw_run_list_get_type ())
G_DECLARE_FINAL_TYPE (MwRunList, mw_run_list, MW, RUN_LIST, GtkBox)
