/* The box-drawing characters, each as the arms that reach from its middle to its sides. */
#pragma once

#include <glib.h>

typedef enum
{
  MW_ARM_UP = 1,
  MW_ARM_RIGHT = 2,
  MW_ARM_DOWN = 4,
  MW_ARM_LEFT = 8,
  MW_ARMS_UPRIGHT = MW_ARM_UP | MW_ARM_DOWN,
  MW_ARMS_LEVEL = MW_ARM_LEFT | MW_ARM_RIGHT,
  MW_ARMS_ALL = MW_ARMS_UPRIGHT | MW_ARMS_LEVEL
} MwArms;

/* 0 for a character that is no stroke. `+`, `-` and `|` are strokes too. */
guint mw_stroke_get_arms (gunichar character);

/* The character that has just @arms, and is as heavy or as double as @like. */
gunichar mw_stroke_for_arms (guint arms, gunichar like);
