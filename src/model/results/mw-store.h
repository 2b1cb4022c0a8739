/* The runs of one table, kept in the user's cache, so that closing the window loses none.
 *
 * A run is filed under a key: a checksum of all that can change its result. So nothing is ever out of date.
 * After a change, the runs that it touches simply have other keys, and are not found. Any thread may use a
 * store. */
#pragma once

#include <gio/gio.h>

/* The folder of the store for the assignment at @path. */
char *mw_store_locate (const char *path);

/* The key for a run that depends on these texts, which end with NULL. */
char *mw_store_make_key (const char *const *texts);

/* The @summary is what the table shows, and the @details are what it takes to play the run. */
gboolean mw_store_save (const char *store, const char *key, GVariant *summary, GVariant *details,
                        GError **error);

/* Each returns NULL if there is no such run, or if it is damaged. */
GVariant *mw_store_load_summary (const char *store, const char *key, const char *type);
GVariant *mw_store_load_details (const char *store, const char *key, const char *type);

/* Removes every run but those of the @keys, among which there may be NULLs. */
void mw_store_prune (const char *store, const GPtrArray *keys);
