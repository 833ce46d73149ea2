package dev.tactic.analysis.proof;

import java.util.Arrays;

/** A list of ints in pages, so that growing never holds two copies of it. */
final class PagedIntList {
  private static final int PAGE_BITS = 15;
  private static final int PAGE = 1 << PAGE_BITS;

  private int[][] pages = {new int[16]};
  private int size;

  void add(int value) {
    int page = size >>> PAGE_BITS;
    int offset = size & (PAGE - 1);
    if (page > 0 && offset == 0) {
      if (page == pages.length) {
        pages = Arrays.copyOf(pages, 2 * page);
      }
      pages[page] = new int[PAGE];
    } else if (offset == pages[page].length) {
      pages[page] = Arrays.copyOf(pages[page], 2 * offset);
    }
    pages[page][offset] = value;
    size++;
  }

  int get(int index) {
    return pages[index >>> PAGE_BITS][index & (PAGE - 1)];
  }

  int size() {
    return size;
  }
}
