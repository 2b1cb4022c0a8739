/* The candidate that a picture with its path marked gives. */
#pragma once

#include "answers/candidates/mw-candidate.h"
#include "answers/events/mw-picture.h"

MwCandidate mw_marked_path_follow (MwKey *key, const MwPicture *picture);
