/* New mazes to try programs on. */
#pragma once

#include "classes/mw-imitation.h"

/* Writes the cases that catch mistakes into @folder: loops, no path, a long way round, and one that is not
 * square. They have the size, the kind of ends and the spelling of @example, which may be NULL. Sets
 * *@are_alike to whether that spelling could be kept. */
gboolean mw_test_mazes_write (const char *folder, const MwExample *example, MwRandom random,
                              gboolean *are_alike, GError **error);

/* Writes twenty mazes there that meet the rules of a micromouse contest. */
gboolean mw_test_mazes_write_for_mice (const char *folder, MwRandom random, GError **error);
