#!/usr/bin/env python3
"""Rebuilds en/usage.bin, which must follow en/words.txt. It needs `pip install wordfreq==3.1.1 scipy`."""

from en import usage

if __name__ == "__main__":
    usage.write()
