/* The layout of a picture in which spaces are cells. */
#pragma once

#include "formats/common/mw-rows.h"

/* Gives @alphabet its floor of spaces, its indentation and its pitch, and @layout its width if it has
 * none. Nothing is taken for spacing that the size line counts as part of the maze. */
void mw_spacing_settle (MwReader *reader, MwAlphabet *alphabet, MwPreview preview, MwRows *layout);
