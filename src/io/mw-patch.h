/* Replacing parts of a text file, and leaving every other byte as it is. A part is named by its place in the
 * text as readers see it, in which line ends and no-break spaces have been made plain. */
#pragma once

#include "io/mw-line.h"

typedef struct MwPatch MwPatch;

MwPatch *mw_patch_new (void);
void mw_patch_free (MwPatch *patch);

/* Puts @text in place of @length bytes at @offset of line @number. Line 0 stands for the whole text. A line
 * that ends before @offset is filled up with spaces. */
void mw_patch_add (MwPatch *patch, guint64 number, gsize offset, gsize length, const char *text);

/* Returns the bytes of the file @original with the parts replaced. */
GBytes *mw_patch_apply (MwPatch *patch, GBytes *original);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPatch, mw_patch_free)
