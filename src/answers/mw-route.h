/* The judge of a picture with its path marked. */
#pragma once

#include "answers/mw-picture.h"

MwFinding mw_route_judge (MwKey *key, const MwPicture *picture);
