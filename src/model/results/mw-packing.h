/* Results as GVariants, for the store. Structs go in as their bytes, so only the build that has packed them
 * may unpack them. Each value that is returned is floating. */
#pragma once

#include "answers/mw-listing.h"

#define MW_TEXT_TYPE "may"
#define MW_FINDINGS_TYPE "a(aymaymaymay)"
#define MW_LISTING_TYPE "a(suyy)"

/* @text may be NULL, and need not be UTF-8. */
GVariant *mw_pack_text (const char *text);
GVariant *mw_pack_bytes (gconstpointer data, gsize size);
GVariant *mw_pack_findings (const GArray *findings);
GVariant *mw_pack_listing (const MwListing *listing);

/* Each of these unpacks the child @index of @tuple. */
char *mw_unpack_text (GVariant *tuple, gsize index);
GBytes *mw_unpack_bytes (GVariant *tuple, gsize index);
void mw_unpack_struct (GVariant *tuple, gsize index, gpointer data, gsize size);
/* Appends to @array. */
void mw_unpack_array (GVariant *tuple, gsize index, GArray *array);
GArray *mw_unpack_findings (GVariant *tuple, gsize index);
MwListing *mw_unpack_listing (GVariant *tuple, gsize index);
