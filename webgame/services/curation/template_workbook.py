"""A workbook for the host to fill in and upload."""

import io

_WIDTHS = {"Category": 24, "Answer": 32, "Also accept": 32, "Theme": 16, "Difficulty": 12}
_EXAMPLES = [
    ("Garden Birds", "Blackbird", None, "Nature", "easy"),
    ("Garden Birds", "House Sparrow", "Sparrow"),
    ("Garden Birds", "Wood Pigeon", "Pigeon | Ring Dove"),
    ("In the Shed", "Wheelbarrow", "Barrow"),
    ("In the Shed", "Watering Can"),
    ("In the Shed", "Lawnmower", "Mower"),
]


def template_workbook() -> bytes:
    import openpyxl  # slow to import, and most people never want a workbook
    from openpyxl.styles import Font

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Missing Vowels", "A2"
    for row in (_WIDTHS, *_EXAMPLES):
        sheet.append(list(row))
    for letter, width in zip("ABCDE", _WIDTHS.values(), strict=True):
        sheet[f"{letter}1"].font = Font(bold=True)
        column = sheet.column_dimensions[letter]
        column.width, column.number_format = width, "@"  # as text, or "9-5" would become a date
    for cells in sheet.iter_rows():
        for cell in cells:
            cell.number_format = "@"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
