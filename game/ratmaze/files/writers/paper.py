"""The sizes of paper, apart from the PDF library, which is slow to import."""

PAPERS = ("A4", "Letter")
