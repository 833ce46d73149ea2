package dev.tactic.game;

/** A rotation or reflection that maps a board, and so its lines, onto itself. */
public final class Symmetry {
  private final int[] bitImages;

  /** Transposes first, which only a square board allows, and then flips. */
  Symmetry(int rows, int cols, boolean transpose, boolean flipRows, boolean flipCols) {
    bitImages = new int[rows * cols];
    for (int bit = 0; bit < bitImages.length; bit++) {
      int row = transpose ? bit % cols : bit / cols;
      int col = transpose ? bit / cols : bit % cols;
      bitImages[bit] = (flipRows ? rows - 1 - row : row) * cols + (flipCols ? cols - 1 - col : col);
    }
  }

  /** Where a cell goes. */
  public int cell(int cell) {
    return bitImages[cell - 1] + 1;
  }

  /** Where a set of cells goes. */
  public long mask(long mask) {
    long image = 0;
    for (long rest = mask; rest != 0; rest &= rest - 1) {
      image |= 1L << bitImages[Long.numberOfTrailingZeros(rest)];
    }
    return image;
  }

  public Position apply(Position position) {
    return new Position(position.board(), mask(position.x()), mask(position.o()));
  }
}
