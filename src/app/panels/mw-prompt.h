/* The bar above the maze that says what the window is waiting for, or what plays in place of a solver. Its
 * properties are "workspace" and "quiz". */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_PROMPT (mw_prompt_get_type ())
G_DECLARE_FINAL_TYPE (MwPrompt, mw_prompt, MW, PROMPT, AdwBin)
