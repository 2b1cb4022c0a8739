/* Disjoint sets of the numbers from 0 on: each points at another of its set, and the root at itself. */
#pragma once

#include <glib.h>

static inline void
mw_sets_separate (guint32 *parents, guint32 count)
{
  for (guint32 i = 0; i < count; i++)
    parents[i] = i;
}

/* Halves the way to the root as it goes. */
static inline guint32
mw_sets_find (guint32 *parents, guint32 member)
{
  while (parents[member] != member)
    member = parents[member] = parents[parents[member]];
  return member;
}

/* Returns FALSE if the two were in one set already. */
static inline gboolean
mw_sets_unite (guint32 *parents, guint32 first, guint32 second)
{
  first = mw_sets_find (parents, first);
  second = mw_sets_find (parents, second);
  parents[MAX (first, second)] = MIN (first, second);
  return first != second;
}
