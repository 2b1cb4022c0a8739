/* The JSON of a maze that has a shape, parsed. This knows JSON, and nothing of what the values mean. */
#pragma once

#include "formats/shapes/mw-plain-passages.h"
#include "formats/splitters/mw-json-syntax.h"

typedef struct
{
  MwLine code;
  MwDiagnostics *diagnostics;
  JsonParser *parser;
  GHashTable *members; /* from each key of the outermost object, in lower case, to its JsonNode */
  GHashTable *places;  /* and to the MwPosition at which its value ends */
  GArray *passages;    /* of MwPassage: those that have been lifted out of their member */
  int depth;           /* of objects, while parsing */
} MwShapeJson;

/* Returns FALSE, with the reason in @diagnostics, unless @code is an object. @json must be cleared either
 * way. */
gboolean mw_shape_json_parse (MwShapeJson *json, const MwLine *code, MwDiagnostics *diagnostics);
void mw_shape_json_clear (MwShapeJson *json);

/* NULL if there is no such member, or if it is null. */
JsonNode *mw_shape_json_get (const MwShapeJson *json, const char *key);

/* Records an error at the member @key, or for the whole file if there is none. Returns FALSE. */
gboolean mw_shape_json_refuse (const MwShapeJson *json, const char *key, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* These take any @node, and return FALSE if it is not a whole number, or not a list of two. */
gboolean mw_json_read_int (JsonNode *node, int *number);
gboolean mw_json_read_position (JsonNode *node, MwPosition *at);

/* The same for a list of two of those. */
gboolean mw_json_read_pair_of_positions (JsonNode *node, MwPosition at[2]);

/* The length of @node if it is a list, or else -1. */
int mw_json_count_elements (JsonNode *node);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwShapeJson, mw_shape_json_clear)
