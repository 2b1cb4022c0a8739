/* The format `shape`: a maze of hexagons, triangles or rings, in JSON. */
#pragma once

#include "formats/common/mw-format.h"

extern const MwFormat mw_format_shape;
