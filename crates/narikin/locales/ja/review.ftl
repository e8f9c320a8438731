help-review = review
help-review-example = narikin review
