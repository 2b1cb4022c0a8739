/* A Moving AI scenario: queries on one map or several, each with its published length. */
#pragma once

#include "core/mw-grid.h"

#include "io/mw-source.h"

typedef struct
{
  guint64 line;
  MwPosition start;
  MwPosition goal;
  double length;
  int decimals; /* to which the length is written */
} MwQuery;

/* The queries on one map. */
typedef struct
{
  char *map; /* the base name */
  int rows;
  int columns;
  GArray *queries; /* of MwQuery; at least one */
} MwQuerySet;

typedef struct
{
  GPtrArray *sets; /* of MwQuerySet, in the order in which the maps are first named */
  GHashTable *by_map;
  guint n_queries;
} MwScenario;

/* Returns NULL if @diagnostics, which are those of the source, have an error. */
MwScenario *mw_scenario_read (MwSource *source, MwDiagnostics *diagnostics);
void mw_scenario_free (MwScenario *scenario);

/* Whether @cost is the published length, allowing for the rounding of that. */
gboolean mw_query_agrees (const MwQuery *query, double cost);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwScenario, mw_scenario_free)
