/* The pseudocode of the algorithm that plays, with one line lit. Its property is "player".
 */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_PSEUDOCODE (mw_pseudocode_get_type ())
G_DECLARE_FINAL_TYPE (MwPseudocode, mw_pseudocode, MW, PSEUDOCODE, GtkBox)
