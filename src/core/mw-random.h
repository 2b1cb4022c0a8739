/* Seeded random numbers (SplitMix64). The sequence is part of the public interface: a seed must give
 * the same maze on every machine and in every release, which GRand does not promise. */
#pragma once

#include <glib.h>

typedef struct
{
  guint64 state; /* begins as the seed */
} MwRandom;

static inline guint64
mw_random_next (MwRandom *random)
{
  random->state += 0x9e3779b97f4a7c15;

  guint64 mixed = random->state;
  mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
  return mixed ^ mixed >> 31;
}

/* A number from 0 to @limit - 1. The bias, at most @limit in 2⁶⁴, is too small to observe. */
static inline guint32
mw_random_below (MwRandom *random, guint32 limit)
{
  guint64 bits = mw_random_next (random);

  return ((bits >> 32) * limit + ((bits & G_MAXUINT32) * limit >> 32)) >> 32;
}
