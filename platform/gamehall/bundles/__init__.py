"""The pages' scripts, styles and pictures, as tools/bundle/ builds them into static/built/."""
