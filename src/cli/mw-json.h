/* The JSON that commands print: one object a line. Its keys are a public interface. */
#pragma once

#include <json-glib/json-glib.h>

#include "cli/mw-input.h"

/* For text that may not be UTF-8, such as the name of a file. NULL gives null. */
void mw_json_set_text (JsonObject *object, const char *key, const char *text);

/* Gives null unless @is_known. */
void mw_json_set_count (JsonObject *object, const char *key, gboolean is_known, MwCount count);

/* Gives a whole number where @cost is one, and null unless @is_known. */
void mw_json_set_cost (JsonObject *object, const char *key, gboolean is_known, MwScale scale, MwCost cost);

/* [row, column], or null for MW_NO_CELL. */
JsonNode *mw_json_new_cell (const MwGrid *grid, MwCell cell, gboolean in_rooms);

/* An object with the keys that identify a maze, from `file` to `rule`. */
JsonObject *mw_json_new_maze (const MwInput *input, guint index);

/* The same, followed by the result of an ended run. */
JsonObject *mw_json_new_result (const MwInput *input, guint index, const MwRun *run);

void mw_json_write (FILE *stream, JsonObject *object);

/* Writes @object with one more key, whose value is a list of @count cells. */
void mw_json_write_with_cells (FILE *stream, JsonObject *object, const char *key, const MwGrid *grid,
                               const MwCell *cells, gsize count, gboolean in_rooms);
