/* Putting sources where they are to be built, as they were on their author's computer. */
#pragma once

#include "programs/mw-sources.h"

/* The time that the sources are given. Whatever was handed in ready made is older, so that make builds it
 * again, and all that a build writes is newer. */
#define MW_SOURCE_TIME 1100000000

/* Copies them into the empty @folder. Fails past @limit bytes. */
gboolean mw_lay_out_sources (const MwSources *sources, const char *folder, goffset limit, GError **error);
