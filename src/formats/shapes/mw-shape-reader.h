/* Reading the format `shape`. */
#pragma once

#include "formats/common/mw-reader.h"

#define MW_SHAPE_FILE_VERSION 1

/* In a row of the mask. */
#define MW_MASK_KEPT '#'
#define MW_MASK_LEFT_OUT '.'

void mw_reader_read_shape (MwReader *reader);
