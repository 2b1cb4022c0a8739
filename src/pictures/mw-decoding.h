/* Turning the bytes of a picture file into pixels. */
#pragma once

#include "pictures/mw-bitmap.h"

#define MW_MAX_PIXELS 50000000

/* A picture that was rendered has this text, followed by its cell size and its inset. */
#define MW_CELL_SIZE_KEY "Mazewalk cell size"

typedef struct
{
  MwSurface *image; /* upright, and opaque */
  int cell_size;    /* as the file states it, or 0; */
  int inset;        /* and how much of that a thin wall gives up on each side */
} MwDecoded;

/* Whether a file that begins with these bytes is a picture that can be decoded. */
gboolean mw_bitmap_recognise (const guint8 *bytes, gsize size);

/* The caller owns the image. */
gboolean mw_bitmap_decode (MwDecoded *decoded, GBytes *bytes, GError **error);

/* How the EXIF data of a PNG say that it is to be turned: 1 for not at all, up to 8. */
int mw_png_get_orientation (GBytes *bytes);
