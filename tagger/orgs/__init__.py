"""Organization labels: is a tweet that holds a name about the organization of that name?"""
